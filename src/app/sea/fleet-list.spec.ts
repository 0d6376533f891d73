import { TestBed } from '@angular/core/testing';
import { FleetList } from './fleet-list';
import { plainShip } from './pieces';

describe('the fleet list', () => {
  const FLEETS = [[5, 4, 3, 3, 2], [4, 3, 3, 2, 2, 2, 1, 1, 1, 1], [12, 1], [1]];

  for (const width of [200, 304]) {
    it(`takes one row in ${width} px, with each ship as long as its squares`, async () => {
      for (const lengths of FLEETS) {
        const fixture = TestBed.createComponent(FleetList);
        const host: HTMLElement = fixture.nativeElement;
        host.style.width = `${width}px`;
        fixture.componentRef.setInput('label', 'Fleet');
        fixture.componentRef.setInput(
          'ships',
          lengths.map((length) => ({
            length,
            drawing: plainShip(length),
            name: 'Contre-torpilleur',
            status: '',
            isDone: false,
          })),
        );
        await fixture.whenStable();
        const boxes = [...host.querySelectorAll('svg')].map((svg) => svg.getBoundingClientRect());
        expect([host.scrollWidth, host.offsetHeight]).toEqual([width, 24]);
        expect(new Set(boxes.map(({ top }) => top)).size).toBe(1);
        expect(boxes.map((box) => Math.round(box.width / box.height))).toEqual(lengths);
      }
    });
  }
});
