import { fromEvent, merge } from 'rxjs';

/** Events as they set out, ahead of the shield that a dialog puts on the document. */
export const onWindow = <Type extends keyof WindowEventMap>(...types: Type[]) =>
  merge(
    ...types.map((type) =>
      fromEvent<WindowEventMap[Type]>(window, type, { capture: true, passive: false }),
    ),
  );
