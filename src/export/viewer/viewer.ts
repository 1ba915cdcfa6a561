/** The script of the `html` export. */
import { LineageGraph } from '../../graph/LineageGraph';
import { bestConnected } from '../../graph/overview';
import { type Place, tablePlace } from '../../graph/place';
import { SearchIndex } from '../../graph/search/SearchIndex';
import { drawSvg } from '../picture/drawSvg';
import { layOutInLayers } from '../picture/layOutInLayers';
import type { Picture } from '../picture/picture';
import { pictureOf, placedAt } from '../picture/pictureOf';
import { details } from './details';
import { byId, element, hashOf, linkTo } from './elements';
import { tracedPicture } from './tracedPicture';
import { words } from './words';

const MOST_FOR_WHOLE_GRAPH = 400;
/** A picture starts no smaller than this, so that its text can be read. */
const LEGIBLE_SCALE = 0.7;

const graph = new LineageGraph(JSON.parse(byId('lineage').textContent ?? ''));
const { datasets } = graph.lineage;
const isSmall = datasets.length <= MOST_FOR_WHOLE_GRAPH;
const frame = byId('picture');
const search = byId('search') as HTMLInputElement;
const dark = matchMedia('(prefers-color-scheme: dark)');
let index: SearchIndex | undefined;
let size = { width: 1, height: 1 };
let scale = 1;

function selection(): Place | undefined {
  const hash = new URLSearchParams(location.hash.slice(1));
  const start = hash.has('all') ? undefined : byId('lineage').dataset.table || (isSmall ? '' : bestConnected(graph));
  const dataset = graph.dataset(hash.get('table') ?? start ?? '');
  return dataset && { dataset: dataset.id, column: hash.get('column') };
}

function wholePicture(): Picture {
  const picture = pictureOf(graph, {});
  return placedAt(picture, layOutInLayers(graph, picture.cards));
}

function show(): void {
  const place = selection();
  const drawing = drawSvg(place ? tracedPicture(graph, place) : wholePicture(), dark.matches ? 'dark' : 'light');
  frame.innerHTML = [...drawing.chunks].join('');
  size = drawing;
  zoomTo(Math.max(fittingScale(), place ? LEGIBLE_SCALE : 0));
  frame.querySelector('[data-trace=selected]')?.scrollIntoView({ block: 'center', inline: 'center' });
  byId('details').replaceChildren(...(place ? details(graph, place) : [element('p', words.hint)]));
}

function fittingScale(): number {
  return Math.min(1, frame.clientWidth / size.width, frame.clientHeight / size.height);
}

function zoomTo(wanted: number): void {
  const [middleX, middleY] = [frame.clientWidth / 2, frame.clientHeight / 2];
  const factor = wanted / scale;
  const [left, top] = [(frame.scrollLeft + middleX) * factor - middleX, (frame.scrollTop + middleY) * factor - middleY];
  scale = wanted;
  frame.firstElementChild?.setAttribute('style', `width:${size.width * scale}px;height:${size.height * scale}px`);
  frame.scrollTo(left, top);
}

function list(): void {
  if (!search.value.trim()) {
    byId('hits').replaceChildren(...datasets.slice(0, 1000).map(({ id, comment }) => linkTo(tablePlace(id), comment)));
    return;
  }
  index ??= new SearchIndex(graph);
  const links = index
    .search(search.value)
    .flatMap(({ dataset, column = null, comment }) => (dataset ? linkTo({ dataset, column }, comment) : []));
  byId('hits').replaceChildren(...links);
}

frame.onclick = ({ target }) => {
  const nearest = (name: string) => (target as Element).closest(`[${name}]`)?.getAttribute(name) ?? null;
  const dataset = nearest('data-dataset');
  if (dataset !== null) location.hash = hashOf({ dataset, column: nearest('data-column') });
};
frame.onpointermove = ({ buttons, movementX, movementY }) => buttons === 1 && frame.scrollBy(-movementX, -movementY);
Object.assign(search, { placeholder: words.search, ariaLabel: words.search, oninput: list });
Object.assign(byId('all'), { textContent: words.all, hidden: !isSmall, onclick: () => location.assign('#all') });
Object.assign(byId('fit'), { textContent: words.fit, onclick: () => zoomTo(fittingScale()) });
byId('in').onclick = () => zoomTo(scale * 1.25);
byId('out').onclick = () => zoomTo(scale / 1.25);
addEventListener('hashchange', show);
dark.addEventListener('change', show);
list();
show();
