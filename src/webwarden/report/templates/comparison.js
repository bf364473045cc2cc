const links = [...document.querySelectorAll("a[data-episode]")];
const viewer = byId("viewer");
const sides = [...byId("sides").children].map((side) =>
  ({ result: side.querySelector(".result"), stepper: new Stepper(side.querySelector(".stepper")) }));

function showSide({ result, stepper }, episode) {
  stepper.container.hidden = !episode;
  if (!episode) return result.replaceChildren(element("p", {}, "This run has no such episode."));
  result.replaceChildren(
    element("p", {}, element("b", {}, `${episode.result}. `), episode.reason),
    ...episode.guards.map((event) => element("p", {}, element("b", {}, "Guard: "), event)));
  stepper.show(episode);
}

function openFromAddress() {
  const id = new URLSearchParams(location.hash.slice(1)).get("episode");
  const row = links.findIndex((link) => link.dataset.episode === id);
  if (row < 0) return viewer.close();
  JSON.parse(byId("details").textContent.split("\n")[row]).forEach((episode, index) => showSide(sides[index], episode));
  byId("viewer-title").textContent = links[row].textContent;
  if (!viewer.open) viewer.showModal();
}

byId("close").onclick = () => viewer.close();
viewer.onclose = () => {
  if (!viewer.open && location.hash.startsWith("#episode=")) history.replaceState(null, "", "#");
};
window.onhashchange = openFromAddress;
openFromAddress();
