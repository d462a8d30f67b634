declare module "*.css";
declare module "catalogue/*";
declare module "*.mp4" {
  const url: string;
  export default url;
}
