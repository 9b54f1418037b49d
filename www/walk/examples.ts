// The paper's words, as inputs. What is said of them on the page is computed.

const S = "s = VLVRVLVRVRVL; s' = VLVRVLVRVRVR\n";
const T = "t = LVRVLVRVRVLV; t' = LVRVLVRVRVRV\n";

export const PAPER = {
  title: 'arXiv:2507.03926',
  author: 'T. Sadahiro',
  url: 'https://arxiv.org/abs/2507.03926',
};

export const SS = `${S}ss'`;
export const LEMMA_1 = `${S}(ss')^5`;
export const THEOREM_1 = `${S}${T}((ss')^14 ss (tt')^15)[:-1]`;
/** Also what a link with no word means, so it must never change. */
export const THEOREM_2 = 'RVLVRVLVRRRVLVRVRVLVLVRVLVLLVRVRVLLLVLVRRRVRVRVR';
export const TABLE_2 = [
  'VRVLVRVLVLVR VRVLVRVLVLVL',
  'VLVLVLVRVLVL VRVRVRVLVRVR',
  'LLLLLVLVRRRV LLLVRVRRRRRV',
  'LLLLLVRRRRRV LVRRRVLLLVRV',
];
/** The cycles in each row's lift, as the paper prints them. */
export const TABLE_2_PRINTED = [2, 2, 6, 6];
/** Theorem 2 with one letter changed. */
export const FAILING = `(${THEOREM_2.slice(0, 29)}L${THEOREM_2.slice(30)})^15`;

/** Whether a text is one that the page supplies, and so no work of the reader's. */
export const isExample = (text: string) =>
  [SS, LEMMA_1, THEOREM_1, THEOREM_2, FAILING, ...TABLE_2].includes(text);
