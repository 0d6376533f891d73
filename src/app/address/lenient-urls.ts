import {
  DefaultUrlSerializer,
  PRIMARY_OUTLET,
  UrlSegment,
  UrlSegmentGroup,
  UrlTree,
} from '@angular/router';

/** Unlike `decodeURIComponent`, it leaves a stray percent sign as it is. */
const decoded = (text: string) =>
  new URLSearchParams(`text=${text.replaceAll('&', '%26')}`).get('text') ?? '';

/**
 * Reads an address as people and their mail programs mangle it. The router's own reader stops at a
 * doubled slash, and takes any address that it cannot parse for the front page.
 */
export class LenientUrls extends DefaultUrlSerializer {
  override parse(url: string): UrlTree {
    const [, path, query = ''] = /^([^?#]*)\??([^#]*)/.exec(url) ?? [];
    const segments = path
      .split('/')
      .filter(Boolean)
      .map((part) => new UrlSegment(decoded(part).toLowerCase(), {}));
    const found = new URLSearchParams(query.replace(/&amp;|\?/g, '&'));
    const parameters = [...found.keys()].map((name) => [name, found.getAll(name).join(',')]);
    const children =
      segments.length > 0 ? { [PRIMARY_OUTLET]: new UrlSegmentGroup(segments, {}) } : undefined;
    return new UrlTree(new UrlSegmentGroup([], children ?? {}), Object.fromEntries(parameters));
  }
}
