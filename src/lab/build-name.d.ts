/** The name of this build, such as `0.2.0+1a2b3c4d`, from src/build/build-name.ts. */
declare module 'virtual:build-name' {
  const name: string;
  export default name;
}
