/** Beyond this, an answer could pass by quoting the whole page. */
const MAX_ANSWER_LENGTH = 300;

/** Whether a short answer has what is wanted, and none of the wrong choices. */
export function isAnswer(answer: string, wanted: RegExp, wrong?: RegExp): boolean {
  return answer.length <= MAX_ANSWER_LENGTH && wanted.test(answer) && !wrong?.test(answer);
}
