/** How far down a curve or surface must reach to show the region at `k`. It moves in steps, so sliding redraws little. */
export const depthFor = (k: number): number => Math.min(0.01, 10 ** Math.floor(Math.log10(k * 0.8)));
