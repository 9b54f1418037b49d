// Pictures as files: dark on light whatever the theme, with no need of the page's style sheet.
import { download } from './files';

const SVG = 'http://www.w3.org/2000/svg';
const INHERITED = [
  'fill',
  'fill-opacity',
  'stroke',
  'stroke-width',
  'stroke-opacity',
  'stroke-dasharray',
  'stroke-linecap',
  'stroke-linejoin',
  'paint-order',
  'font-family',
  'font-size',
  'font-style',
  'font-weight',
  'text-anchor',
];
const PNG_WIDTH = 2400;

/** Turns the styles of a copy, which must be in the document, into attributes that any editor reads. */
function inlineStyles(root: SVGElement) {
  const elements = [...root.querySelectorAll<SVGElement>('*')];
  const styles = elements.map((element) => {
    const [own, parent] = [getComputedStyle(element), getComputedStyle(element.parentElement as Element)];
    const top = element.parentNode === root;
    const names = INHERITED.filter(
      (name) => top || own.getPropertyValue(name) !== parent.getPropertyValue(name),
    );
    if (own.opacity !== '1') names.push('opacity');
    if (element.tagName === 'stop') names.push('stop-color', 'stop-opacity');
    return names.map((name) => [name, own.getPropertyValue(name).replace(/(?<=\d)px|"(?=#)|"(?=\))/g, '')]);
  });
  elements.forEach((element, i) => {
    for (const name of element.getAttributeNames()) {
      if (/^(class|style|role|tabindex|aria-.*)$/.test(name)) element.removeAttribute(name);
    }
    for (const [name, value] of styles[i]) element.setAttribute(name, value);
  });
}

/** The part of the screen that a picture's view box covers. */
function extent(picture: SVGSVGElement) {
  const { x, y, width, height } = picture.viewBox.baseVal;
  const corner = new DOMPoint(x, y).matrixTransform(picture.getScreenCTM() ?? undefined);
  const scale = picture.getScreenCTM()?.a ?? 1;
  return new DOMRect(corner.x, corner.y, width * scale, height * scale);
}

function compose(container: Element) {
  const pictures = [...container.querySelectorAll<SVGSVGElement>('svg.picture')];
  if (pictures.length === 0) throw new Error('nothing is drawn yet');
  for (const turning of pictures.flatMap((picture) => picture.getAnimations())) turning.finish();
  const boxes = pictures.map(extent);
  const [left, top] = [Math.min(...boxes.map((b) => b.left)), Math.min(...boxes.map((b) => b.top))];
  const width = Math.ceil(Math.max(...boxes.map((b) => b.right)) - left);
  const height = Math.ceil(Math.max(...boxes.map((b) => b.bottom)) - top);

  const root = document.createElementNS(SVG, 'svg');
  pictures.forEach((picture, i) => {
    const copy = root.appendChild(picture.cloneNode(true) as SVGSVGElement);
    const box = boxes[i];
    const place = { x: box.x - left, y: box.y - top, width: box.width, height: box.height };
    for (const [name, value] of Object.entries(place)) copy.setAttribute(name, value.toFixed(1));
    for (const extra of copy.querySelectorAll('.screen-only')) extra.remove();
  });
  const stage = document.body.appendChild(document.createElement('div'));
  stage.className = 'paper';
  stage.append(root);
  inlineStyles(root);
  stage.remove();
  root.setAttribute('viewBox', `0 0 ${width} ${height}`);
  root.setAttribute('width', String(width));
  root.setAttribute('height', String(height));
  return { text: new XMLSerializer().serializeToString(root), width, height };
}

export async function savePicture(container: Element, name: string, format: 'svg' | 'png') {
  const { text, width, height } = compose(container);
  const file = `${name.replaceAll(' ', '-')}.${format}`;
  if (format === 'svg') return download(file, text, 'image/svg+xml');

  const image = new Image();
  image.src = URL.createObjectURL(new Blob([text], { type: 'image/svg+xml' }));
  await image.decode();
  const canvas = new OffscreenCanvas(PNG_WIDTH, Math.round((PNG_WIDTH * height) / width));
  const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  context.fillStyle = 'white';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  download(file, await canvas.convertToBlob(), 'image/png');
}
