in vec4 vPlace;
in vec4 vLowBits;
in vec4 vHighBits;
in vec4 vStyle;
