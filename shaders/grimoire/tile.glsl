NOPERSPECTIVE in vec4 vPlace;
NOPERSPECTIVE in vec4 vLowBits;
NOPERSPECTIVE in vec4 vHighBits;
NOPERSPECTIVE in vec4 vStyle;
