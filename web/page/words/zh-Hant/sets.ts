import type { Teaching } from "../en/teaching";

export const sets: Teaching["sets"] = {
  title: "題庫",
  how: (most) =>
    `要製作題庫，請在「牌理」中輸入手牌，開啟「複製或分享」，附上答案和講解後加入。每個題庫最多${most}題。`,
  collect: "加入題庫",
  set: "題庫",
  newSet: "新增題庫",
  name: "題庫名稱",
  untitled: "未命名",
  yourAnswer: "你的答案",
  comment: "你的講解",
  add: "加入此題",
  added: "已加入。",
  play: (count) => `做這${count}題`,
  manage: "分享或編輯",
  tooLongForLink: "題庫太長，無法產生連結。請用檔案分享。",
  saveFile: "儲存為檔案",
  openFile: "開啟題庫檔案",
  remove: "移除此題",
  deleteSet: "刪除題庫",
  confirm: "永久刪除",
  received: "題庫已儲存到這部裝置。",
  refused: {
    tooBig: (limit) => `題庫超過 ${limit}，未能開啟。`,
    notJson: () => "無法讀取題庫。如果它來自連結，連結可能不完整。",
    foreign: () => "這不是 Hairi 的題庫。",
    newer: (version) => `題庫的格式版本為 ${version}，來自新版 Hairi。請先更新。`,
    damaged: (where) => `題庫的 ${where} 處已損毀或過長，未能開啟。`,
    notSaved: () => "無法儲存題庫：瀏覽器的儲存空間已滿或遭停用。",
  },
};
