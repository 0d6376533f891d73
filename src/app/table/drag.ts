// Importing the CDK's entry point on demand would bundle all of it; this takes one function.
export { createDragRef } from '@angular/cdk/drag-drop';
