/** Runs in the page. How far the middle of each square's text is from its own, in squares. */
export function nameOffsets(): { name: string; across: number; down: number }[] {
  return [...document.querySelectorAll('[role=gridcell]')].map((square) => {
    const name = document.createTreeWalker(square, NodeFilter.SHOW_TEXT).nextNode();
    const range = new Range();
    range.selectNodeContents(name);
    const [text, box] = [range.getBoundingClientRect(), square.getBoundingClientRect()];
    return {
      name: name.textContent,
      across: Math.abs(text.left + text.right - box.left - box.right) / 2 / box.width,
      down: Math.abs(text.top + text.bottom - box.top - box.bottom) / 2 / box.height,
    };
  });
}
