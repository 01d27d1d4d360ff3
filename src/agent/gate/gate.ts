import { siteOf } from '../../page/site.ts';
import type { Entry, Snapshot } from '../../page/snapshot.ts';
import { type Step, targetOf } from '../step.ts';
import type { Approval, SitePermissions, User } from '../user.ts';
import { addressOf, classify } from './classify.ts';
import { describeStep, fingerprint, sentBy } from './describe-step.ts';
import { Provenance } from './provenance.ts';

/** What the user is shown of a step that stands for many. */
export interface Preview {
  steps?: string[];
  list: string[];
}

/** Decides, for one task, which steps run and which are put to the user. No model has a say in it. */
export class Gate {
  readonly provenance = new Provenance();
  readonly #user: User;
  readonly #sites: SitePermissions;
  readonly #allowedSites = new Set<string>();
  /** Fingerprints that were approved and have not run yet. */
  #approved: string[] = [];
  readonly #rejected = new Set<string>();

  constructor(user: User, sites: SitePermissions) {
    this.#user = user;
    this.#sites = sites;
  }

  async isForbidden(url: string): Promise<boolean> {
    return (await this.#sites.get(siteOf(url))) === 'never';
  }

  /** True if the step may run now. An approval is used up by this. */
  async admits(page: Snapshot, step: Step<Entry>): Promise<boolean> {
    const { level } = classify(page, step, this.provenance);
    const print = fingerprint(page, step);
    const address = addressOf(page, targetOf(step));
    if (this.#rejected.has(print) || (await this.isForbidden(address))) return false;
    const index = this.#approved.indexOf(print);
    if (index >= 0) this.#approved.splice(index, 1);
    if (index >= 0 || level === 'looks') return true;
    const site = siteOf(address);
    return level === 'changes' && (this.#allowedSites.has(site) || (await this.#sites.get(site)) === 'always');
  }

  /** Asks about a step, together with those after it that may change something on the same site. */
  async ask(page: Snapshot, step: Step<Entry>, following: Step<Entry>[], preview?: Preview): Promise<Approval> {
    const address = addressOf(page, targetOf(step));
    if ((!preview && this.#rejected.has(fingerprint(page, step))) || (await this.isForbidden(address)))
      return { kind: 'reject' };
    const site = siteOf(address);
    const { level, reason } = classify(page, step, this.provenance);
    const joins = (next: Step<Entry>): boolean =>
      level === 'changes' &&
      classify(page, next, this.provenance).level === 'changes' &&
      siteOf(addressOf(page, targetOf(next))) === site;
    const end = following.findIndex((next) => !joins(next));
    const batch = [step, ...following.slice(0, end < 0 ? undefined : end)];

    const approval = await this.#user.approve({
      site,
      reason,
      grave: level === 'grave',
      steps: [...batch.map((each) => describeStep(page, each)), ...(preview?.steps ?? [])],
      list: preview?.list ?? sentBy(page, step),
    });
    if (approval.kind === 'reject' && !approval.correction) this.#rejected.add(fingerprint(page, step));
    if (approval.kind !== 'approve') return approval;
    this.#approved = batch.map((each) => fingerprint(page, each));
    if (approval.scope !== 'once' && level === 'changes') this.#allowedSites.add(site);
    if (approval.scope === 'always' && level === 'changes') await this.#sites.set(site, 'always');
    return approval;
  }

  /** Approvals don't outlive the reply that they were given for. */
  forgetApprovals(): void {
    this.#approved = [];
  }
}
