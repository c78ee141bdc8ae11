/** Measures whatever is in front on the page. It runs in the browser, so it can use nothing from outside itself. */

/**
 * A list of what is wrong, in words. `inSight` selects what must be seen whole without scrolling, and `root` the
 * part of the page to look at where no dialog is open.
 */
export async function layoutFaults({ inSight, root: rootSelector }) {
  const TOUCH_TARGET_PX = 44;
  /** iOS zooms in on a field with a smaller font. */
  const FIELD_FONT_PX = 16;
  /** For rounding. */
  const SLACK_PX = 1;
  const CONTROLS = 'button, a[href], input';

  const faults = new Set();
  const root = [...document.querySelectorAll(rootSelector)].at(-1);
  const all = (selector) =>
    [...root.querySelectorAll(selector)].filter((element) =>
      element.checkVisibility({ visibilityProperty: true, opacityProperty: true }),
    );
  const nameOf = (element) => {
    const words = element.ariaLabel ?? element.textContent.trim().replaceAll(/\s+/g, ' ');
    return `"${words.slice(0, 30) || element.className}"`;
  };
  const report = (element, fault) => faults.add(`${nameOf(element)} ${fault}`);
  const boxOf = (element) => element.getBoundingClientRect();
  const isScroller = (element) => getComputedStyle(element).overflowY === 'auto';
  const isInside = (inner, outer) =>
    inner.left >= outer.left - SLACK_PX &&
    inner.right <= outer.right + SLACK_PX &&
    inner.top >= outer.top - SLACK_PX &&
    inner.bottom <= outer.bottom + SLACK_PX;
  const intersection = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = ({ left, right, top, bottom }) => right - left > SLACK_PX && bottom - top > SLACK_PX;
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const nextFrame = () => new Promise(requestAnimationFrame);

  /** The part of the screen in which an element can show: inside every box that clips it, and above a dialog's footer. */
  function windowOf(element) {
    let area = screen;
    for (let parent = element.parentElement; root.contains(parent); parent = parent.parentElement) {
      if (getComputedStyle(parent).overflowY !== 'visible') area = intersection(area, boxOf(parent));
    }
    const footer = root.querySelector('footer');
    if (!footer || footer.contains(element) || getComputedStyle(footer).position !== 'sticky') return area;
    const isInItsColumn = hasArea(intersection(boxOf(element), { ...screen, ...sidesOf(footer) }));
    const comesFirst = element.compareDocumentPosition(footer) & Node.DOCUMENT_POSITION_FOLLOWING;
    return isInItsColumn && comesFirst ? intersection(area, { ...screen, bottom: boxOf(footer).top }) : area;
  }

  function sidesOf(element) {
    const { left, right } = boxOf(element);
    return { left, right };
  }

  function checkInSight() {
    const wanted = all(inSight);
    if (wanted.length === 0) faults.add(`nothing matches ${inSight}`);
    for (const element of wanted) {
      if (!isInside(boxOf(element), windowOf(element))) report(element, 'is not in sight');
    }
  }

  /** A control may reach further than it is drawn, through its label or an `::after`. */
  function checkTouchTargets() {
    for (const control of all(CONTROLS)) {
      const isField = control.matches('input:not([type="range"])');
      const { width, height } = boxOf((isField && control.closest('label')) || control);
      const extension = getComputedStyle(control, '::after');
      const reach = (drawn, extended) => Math.max(drawn, Number.parseFloat(extended) || 0);
      if (Math.min(reach(width, extension.width), reach(height, extension.height)) < TOUCH_TARGET_PX - 0.1)
        report(control, 'is too small to touch');
      if (isField && Number.parseFloat(getComputedStyle(control).fontSize) < FIELD_FONT_PX)
        report(control, 'makes iOS zoom');
    }
  }

  /** Each word's box, without the space that its font leaves above and below the letters. */
  function words() {
    const found = [];
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const element = node.parentElement;
      if (!element.checkVisibility({ visibilityProperty: true })) continue;
      for (const { 0: word, index } of node.data.matchAll(/[^\s-]+/g)) {
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        const pieces = [...range.getClientRects()].map(({ left, right, top, bottom, height }) => ({
          left,
          right,
          top: top + height / 4,
          bottom: bottom - height / 4,
        }));
        if (pieces.length > 1 && element.closest(CONTROLS)) report(element, 'breaks inside a word');
        found.push(...pieces.map((box) => ({ element, box })));
      }
    }
    return found;
  }

  function checkOverlaps() {
    const texts = words();
    for (const { element, box } of texts) {
      const holder = element.closest('button, a, label, li, p, .dialog');
      const isTruncated = getComputedStyle(element.closest('td, p') ?? element).textOverflow === 'ellipsis';
      const { left, right } = holder ? boxOf(holder) : screen;
      if (!isTruncated && (box.left < left - SLACK_PX || box.right > right + SLACK_PX))
        report(element, 'spills out of its box');
    }
    const controls = all(CONTROLS).map((element) => ({ element, box: boxOf(element) }));
    const windows = new Map([...texts, ...controls].map(({ element }) => [element, null]));
    for (const element of windows.keys()) windows.set(element, windowOf(element));
    const shown = [...texts, ...controls]
      .map(({ element, box }) => ({ element, box: intersection(box, windows.get(element)) }))
      .filter(({ box }) => hasArea(box));
    for (const [index, a] of shown.entries()) {
      for (const b of shown.slice(index + 1)) {
        if (!hasArea(intersection(a.box, b.box))) continue;
        if (!a.element.contains(b.element) && !b.element.contains(a.element))
          report(a.element, `overlaps ${nameOf(b.element)}`);
      }
    }
  }

  function checkScrollCues() {
    for (const box of [root, ...all('*')].filter(isScroller)) {
      if (box.scrollWidth > box.clientWidth + SLACK_PX) report(box, 'scrolls sideways');
      const hiddenPx = box.scrollHeight - box.clientHeight - box.scrollTop;
      const hasCue = [box, ...box.querySelectorAll('footer')].some((owner) => {
        const { content, display, opacity } = getComputedStyle(owner, '::after');
        return content !== 'none' && display !== 'none' && opacity > 0.1;
      });
      if (hiddenPx > 2 * SLACK_PX && !hasCue) report(box, 'scrolls and does not show it');
      if (hiddenPx <= 0 && hasCue) report(box, 'shows more to scroll to, and has none');
    }
  }

  for (const animation of document.getAnimations()) {
    const isEndless = animation.effect.getTiming().iterations === Number.POSITIVE_INFINITY;
    if (animation.timeline === document.timeline && !isEndless) animation.finish();
  }
  root.scrollTop = 0;
  await document.fonts.ready;
  // A scroll timeline follows the layout of the frame before.
  await nextFrame();
  await nextFrame();

  if (!isInside(boxOf(root), screen)) report(root, 'is not on the screen');
  checkInSight();
  checkTouchTargets();
  if (!root.matches('#stage')) {
    checkOverlaps();
    checkScrollCues();
  }
  return [...faults];
}
