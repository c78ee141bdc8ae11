// blobs.ts holds the same bounds, to decide which blobs are on screen.

// From the top of the body to the middle of the HP bar.
const float BAR_LIFT = 5.0;
const float BAR_HALF_HEIGHT = 1.9;
const float BAR_BORDER = 0.45;
