import type { Teaching } from "../en/teaching";

export const sets: Teaching["sets"] = {
  title: "题集",
  how: (most) =>
    `要制作题集，请在“牌理”中输入手牌，打开“复制或分享”，附上答案和讲解后添加。每个题集最多${most}题。`,
  collect: "添加到题集",
  set: "题集",
  newSet: "新建题集",
  name: "题集名称",
  untitled: "未命名",
  yourAnswer: "你的答案",
  comment: "你的讲解",
  add: "添加此题",
  added: "已添加。",
  play: (count) => `做这${count}题`,
  manage: "分享或编辑",
  tooLongForLink: "题集太长，无法生成链接。请用文件分享。",
  saveFile: "保存为文件",
  openFile: "打开题集文件",
  remove: "移除此题",
  deleteSet: "删除题集",
  confirm: "永久删除",
  received: "题集已保存到本设备。",
  refused: {
    tooBig: (limit) => `题集超过了 ${limit}，未能打开。`,
    notJson: () => "无法读取题集。如果它来自链接，链接可能不完整。",
    foreign: () => "这不是 Hairi 的题集。",
    newer: (version) => `题集的格式版本为 ${version}，来自新版 Hairi。请先更新。`,
    damaged: (where) => `题集的 ${where} 处已损坏或过长，未能打开。`,
    notSaved: () => "无法保存题集：浏览器的存储空间已满或被禁用。",
  },
};
