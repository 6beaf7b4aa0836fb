"""Makes the Simplified Chinese from the Traditional: `python scripts/simplify_chinese.py`."""

import re

import polib
from opencc import OpenCC

from cardnight.words.language import CATALOGS

WRITTEN = CATALOGS / "zh_CN" / "all.po"

# Taiwan's word, and the mainland's. OpenCC's own list is for computers, and spoils table talk.
_GLOSSARY = """
大老二 锄大地  鋤大D 锄大地  鐵支 金刚  紅心 红桃  蓋 弃  主人 房主  來賓 客人
莊家鈕 庄家按钮  覆盤 复盘  重播 回放  紀錄 记录  機率 概率  無尾熊 考拉
自訂 自定义  預設值 默认值  預設的設定 默认设置  設定檔 设置文件  設定 设置
連結 链接  連線 连接  連接埠 端口  網路 网络  位址 地址  伺服器 服务器  訊息 消息  資訊 信息
登出 退出登录  重新整理 刷新  全螢幕 全屏  螢幕 屏幕  視窗 窗口  選單 菜单  滑鼠 鼠标  點選 点击
按兩下 双击  快速鍵 快捷键  捷徑 快捷方式  應用程式 应用  程式 程序  工作程序 工作进程  行程 进程
套件 软件包  專案 项目  叢集 集群  排程器 调度器  載入 加载  搜尋 搜索  儲存 保存  匯入 导入
匯出 导出  玩家檔案 玩家档案  這個檔案裡的碼 这个文件里的二维码  檔案 文件  規則檔 规则文件
資料夾 文件夹  資料庫 数据库  資料 数据  磁碟 磁盘  唯讀 只读  位元組 字节  字元 字符  巢狀 嵌套
跳脫序列 转义序列  檢查碼 校验码  信賴區間 置信区间  貼到 粘贴到  聊天室 群里  這支手機 这部手机
一支手機 一部手机  那支手機 那部手机  新增 添加  「 “  」 ”
"""
_WORDS = dict(pair.split() for pair in re.split(r"  +|\n", _GLOSSARY) if pair)
_WORDS |= {
    "QR 碼": "二维码",
    "蓋牌|棄牌": "弃牌|盖牌",
    "使用這個檔案": "使用这个档案",
    "登出手機": "让手机退出",
}
_ANY_WORD = re.compile("|".join(map(re.escape, sorted(_WORDS, key=len, reverse=True))))
_characters = OpenCC("tw2s").convert


def simplified(text: str) -> str:
    text = _characters(_ANY_WORD.sub(lambda found: _WORDS[found[0]], text))
    return re.sub(" (?=二维码)", "", text)


def catalog() -> str:
    made = polib.POFile(wrapwidth=0)
    made.header = "Made by scripts/simplify_chinese.py from the model-translated Traditional."
    for path in sorted(CATALOGS.glob("zh_TW/*.po")):
        part = polib.pofile(path)
        made.metadata = part.metadata | {"Language": "zh_CN"}
        for entry in part:
            entry.msgstr = simplified(entry.msgstr)
            entry.msgstr_plural = {n: simplified(text) for n, text in entry.msgstr_plural.items()}
            made.append(entry)
    return str(made)


if __name__ == "__main__":
    WRITTEN.parent.mkdir(exist_ok=True)
    WRITTEN.write_text(catalog(), encoding="utf-8", newline="\n")
