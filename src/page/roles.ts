const roles = (list: string): ReadonlySet<string> => new Set(list.split(' '));

export const FIELDS = roles('textbox searchbox combobox spinbutton slider');
export const TOGGLES = roles('checkbox radio switch menuitemcheckbox menuitemradio');
export const CHOICES = roles('option menuitem menuitemcheckbox menuitemradio treeitem radio tab');
export const CONTROLS: ReadonlySet<string> = new Set([...FIELDS, ...TOGGLES, ...CHOICES, 'link', 'button']);
export const DIALOGS = roles('dialog alertdialog');
export const POPUPS = roles('menu listbox');
export const NOTICES = roles('alert status');
/** The parts that a site repeats around every page. */
export const FRAMING = roles('navigation banner contentinfo complementary');
