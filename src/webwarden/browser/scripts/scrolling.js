// What a turn of the wheel would move.
let lastWheel = null;
const noteWheel = (event) => (lastWheel = event);

// As a map does, which moves without scrolling.
function tookWheel() {
  return lastWheel?.defaultPrevented === true;
}

function canScroll(element, dx, dy) {
  const isPage = element === document.scrollingElement;
  const [roomX, roomY] = [element.scrollWidth - element.clientWidth, element.scrollHeight - element.clientHeight];
  if (!(dx && roomX > 0) && !(dy && roomY > 0)) return false;
  let style = getComputedStyle(isPage ? document.documentElement : element);
  if (isPage && style.overflow === "visible" && document.body) style = getComputedStyle(document.body);
  const moves = (delta, room, at, overflow, reversed) => {
    if (!delta || !(isPage ? /auto|scroll|visible/ : /auto|scroll/).test(overflow)) return false;
    const fromStart = reversed || at < 0 ? at + room : at;
    return delta > 0 ? fromStart < room - 1 : fromStart >= 1;
  };
  return moves(dx, roomX, element.scrollLeft, style.overflowX, style.direction === "rtl")
    || moves(dy, roomY, element.scrollTop, style.overflowY, style.flexDirection === "column-reverse");
}

// `ready` says that the wheel would move the right thing from where the mouse is. Else `panes` could move.
function scrollablePanes(dx, dy, isTop) {
  lastWheel = null;
  addEventListener("wheel", noteWheel, { capture: true, passive: true, once: true });
  const page = document.scrollingElement;
  const modal = [...document.querySelectorAll("dialog:modal, [aria-modal=true]")].findLast((e) => e.checkVisibility());
  const pageMoves = page !== null && canScroll(page, dx, dy);
  if (isTop && pageMoves && !modal) return { ready: true, panes: [] };
  const within = (root) => [...root.querySelectorAll("*")].flatMap((e) => [e, ...(shadowOf(e) ? within(shadowOf(e)) : [])]);
  const movable = within(document).filter((e) => e !== page && canScroll(e, dx, dy) && (!modal || receivesClicksFrom(modal, e)));
  const panes = movable.map((element) => ({ point: exposedPoint(element), area: element.clientWidth * element.clientHeight }));
  if (pageMoves && !movable.length) panes.push({ point: [innerWidth / 2, innerHeight / 2], area: innerWidth * innerHeight });
  // A bare :hover matches only links on a page with no doctype.
  const ready = [...movable, ...(pageMoves && !modal ? [document.documentElement] : [])].some((e) => e.matches(":is(:hover)"));
  return { ready, panes: panes.filter(({ point }) => point) };
}
