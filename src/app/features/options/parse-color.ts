import { isColor } from '../../core/color';
import { Color } from '../../board/ink';

/** Words that CSS takes as a color, but that follow the page or the system. */
const NOT_FIXED =
  /^(currentcolor|accent|(in)?active|appworkspace|background|button|canvas|field|highlight|info|mark|menu|scrollbar|selected|threed|window)|text$/;

/** Reads "#0A0", "00aa00" or a CSS color name. */
export function parseColor(text: string): Color | null {
  const typed = text.trim().toLowerCase();
  const hex = /^#?([0-9a-f]{3}|[0-9a-f]{6})$/.exec(typed)?.[1];
  if (hex) return `#${hex.length === 3 ? hex.replace(/./g, '$&$&') : hex}`;

  const name = typed.replaceAll(' ', '');
  const canvas =
    /^[a-z]+$/.test(name) && !NOT_FIXED.test(name) && new OffscreenCanvas(1, 1).getContext('2d');
  if (!canvas) return null;
  // The browser knows the names. It ignores a word that is none, leaving a value that is not hex.
  canvas.fillStyle = 'transparent';
  canvas.fillStyle = name;
  return isColor(canvas.fillStyle) ? canvas.fillStyle : null;
}
