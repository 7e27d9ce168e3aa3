/** What the preview page is sent: a picture in base64, or why there is none. */
export interface Frame {
  uri: string;
  png?: string;
  problem?: string;
}
