import type { Teaching } from "../en/teaching";

export const sets: Teaching["sets"] = {
  title: "問題集",
  how: (most) =>
    `問題集を作るには、解析画面で手牌を入力して「コピー・共有」を開き、解答とコメントを付けて追加します。1つの問題集に${most}問まで入ります。`,
  collect: "問題集に追加",
  set: "問題集",
  newSet: "新しい問題集",
  name: "問題集の名前",
  untitled: "無題",
  yourAnswer: "あなたの解答",
  comment: "コメント",
  add: "この問題を追加",
  added: "追加しました。",
  play: (count) => `${count}問を解く`,
  manage: "共有・編集",
  tooLongForLink: "リンクにするには長すぎます。ファイルで共有してください。",
  saveFile: "ファイルに保存",
  openFile: "問題集のファイルを開く",
  remove: "問題を削除",
  deleteSet: "問題集を削除",
  confirm: "完全に削除する",
  received: "問題集をこの端末に保存しました。",
  refused: {
    tooBig: (limit) => `${limit}を超える問題集は開けません。`,
    notJson: () => "問題集を読み取れません。リンクの場合は、途中で切れている可能性があります。",
    foreign: () => "Hairiの問題集ではありません。",
    newer: (version) => `新しいHairiの形式（${version}）です。先に更新してください。`,
    damaged: (where) => `${where}が壊れているか長すぎるため、開けません。`,
    notSaved: () => "ブラウザの保存領域が使えないため、問題集を保存できません。",
  },
};
