// The bundler gives these files as their text.

declare module "*.html" {
  const text: string;
  export default text;
}

declare module "*.maze" {
  const text: string;
  export default text;
}
