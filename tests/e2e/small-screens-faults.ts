/** Finds the faults in the layout of whatever is in front on the page. */

import { screenGeometry } from './screen-geometry.ts';

/**
 * Returns a description of each fault. `inSight` selects what must be wholly visible without scrolling, and
 * `root` selects the part of the page to check.
 */
export async function layoutFaults(page, { inSight, root }) {
  const geometry = await page.evaluateHandle(screenGeometry, root);
  return geometry.evaluate(findFaults, inSight);
}

/** This function runs in the browser, so it can use nothing from outside itself. */
function findFaults(geometry, inSight) {
  const { SLACK_PX, root, screen, all, nameOf, boxOf, isInside, intersection, hasArea } = geometry;
  const { arrowOf, windowOf, words, shownOf } = geometry;
  const TOUCH_TARGET_PX = 44;
  /** iOS zooms in on a field with a smaller font. */
  const FIELD_FONT_PX = 16;
  const CONTROLS = 'button, a[href], input';
  /**
   * The parts that nothing may overlap. Typerogue's text channel is left out, because it is invisible and
   * covers the whole fight.
   */
  const SOLIDS = `:is(${CONTROLS}, .panel, .meter, .joystick, .dash-button, .hearts, .dashes):not(.text-channel)`;

  const faults = new Set();
  const report = (element, fault) => faults.add(`${nameOf(element)} ${fault}`);
  const texts = words();
  const parts = [...texts, ...all(SOLIDS).map((element) => ({ element, box: boxOf(element) }))];
  const shown = shownOf(parts);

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

  function checkWords() {
    for (const { element, box, isBroken } of texts) {
      if (isBroken && element.closest(CONTROLS)) report(element, 'breaks inside a word');
      const holder = element.closest('button, a, label, li, p, .dialog');
      const isTruncated = getComputedStyle(element.closest('td, p') ?? element).textOverflow === 'ellipsis';
      const { left, right } = holder ? intersection(boxOf(holder), screen) : screen;
      if (!isTruncated && (box.left < left - SLACK_PX || box.right > right + SLACK_PX))
        report(element, 'spills out of its box');
      if (root.matches('#stage') && (box.top < 0 || box.bottom > screen.bottom))
        report(element, 'is off the screen');
    }
  }

  function checkOverlaps() {
    for (const [index, a] of shown.entries()) {
      for (const b of shown.slice(index + 1)) {
        if (!hasArea(intersection(a.box, b.box))) continue;
        if (!a.element.contains(b.element) && !b.element.contains(a.element))
          report(a.element, `overlaps ${nameOf(b.element)}`);
      }
    }
  }

  function checkScrollCues() {
    const isScroller = (element) => getComputedStyle(element).overflowY === 'auto';
    const scrollerOf = (element) =>
      !element || isScroller(element) ? element : scrollerOf(element.parentElement);
    for (const box of [root, ...all('*')].filter(isScroller)) {
      if (box.scrollWidth > box.clientWidth + SLACK_PX) report(box, 'scrolls sideways');
      const hiddenPx = box.scrollHeight - box.clientHeight - box.scrollTop;
      // A footer's arrow belongs to the nearest box that scrolls.
      const footers = [...box.querySelectorAll('footer')].filter((footer) => scrollerOf(footer) === box);
      const arrow = [box, ...footers].map((owner) => arrowOf(owner, '::after')).find(Boolean);
      if (hiddenPx > 2 * SLACK_PX && !arrow) report(box, 'scrolls and does not show it');
      if (hiddenPx <= 0 && arrow) report(box, 'shows more to scroll to, and has none');
      if (box.scrollTop === 0 && arrowOf(box, '::before')) report(box, 'shows more above, and has none');
      if (arrow && box !== root && root.scrollHeight > root.clientHeight + SLACK_PX)
        report(box, 'scrolls inside a dialog that scrolls');
      const covered =
        arrow &&
        shown.find(
          (part) => part.text && !part.element.closest('footer') && hasArea(intersection(part.box, arrow)),
        );
      if (covered) report(box, 'has an arrow that covers a word');
    }
  }

  /** The pause button must stay in reach, because a phone has no Escape key. */
  function checkWayToMenu() {
    const pauseButton = document.querySelector('.pause-button');
    const hasOwnWay = all('button').some(({ textContent }) =>
      /\b(Menu|Back|Settings|Keep them all)\b/.test(textContent),
    );
    // A tap goes through a dialog that has no background, but not through the dialog's contents.
    const covers = getComputedStyle(root).backgroundColor === 'rgba(0, 0, 0, 0)' ? all(':scope > *') : [root];
    if (
      pauseButton &&
      !hasOwnWay &&
      covers.some((cover) => hasArea(intersection(boxOf(cover), boxOf(pauseButton))))
    )
      report(root, 'covers the pause button');
  }

  if (!isInside(boxOf(root), screen)) report(root, 'is not on the screen');
  checkInSight();
  if (navigator.maxTouchPoints > 0) checkTouchTargets();
  checkWords();
  checkOverlaps();
  checkScrollCues();
  if (root.matches('dialog:not([data-app-menu])')) checkWayToMenu();
  return [...faults];
}
