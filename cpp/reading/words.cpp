#include "reading/words.hpp"

#include <algorithm>
#include <cstdint>

#include "data/labels.hpp"

namespace strata {
namespace {

// Each list is squashed words, each followed by a space.
struct Vocabulary {
  Role role;
  std::string_view exact;
  std::string_view loose;  // Words that often mean something else.
};

constexpr Vocabulary vocabularies[] = {
    {Role::Customer,
     "customer user client utilisateur usager cust uid usr buyer acheteur shopper consumer "
     "consommateur reviewer rater respondent repondant member membre visitor visiteur 用户 顾客 "
     "客户 会员 买家 用戶 顧客 客戶 ",
     "person personne people student etudiant eleve participant viewer spectateur reader lecteur "
     "listener critic judge juge player account compte subscriber abonne email courriel mail 学生 "
     "读者 观众 "},
    {Role::Product,
     "product item produit article sku asin isbn stockcode iid prod lineitem 商品 产品 物品 货号 "
     "產品 ",
     "movie film book livre song chanson track artist artiste album game jeu place restaurant "
     "business hotel recipe recette joke anime show serie video course cours dish plat cuisine "
     "wine vin beer 电影 影片 图书 书籍 书 歌曲 项目 餐厅 课程 電影 "},
    {Role::Rating,
     "rating note score star etoile notation evaluation 评分 打分 分数 评级 星级 得分 評分 ",
     "rate rated grade mark vote overall avis appreciation preference value valeur 评价 "},
    {Role::Quantity, "quantity qty quantite qte qt unit 销量 销售量 数量 件数 數量 ", ""},
    {Role::Money,
     "price prix amount montant cost cout revenue sale vente spend spent subtotal discount remise "
     "tarif ca caht cattc chiffredaffaire turnover profit marge gmv 销售额 营业额 实付 价格 单价 "
     "金额 总价 售价 價格 ",
     ""},
    {Role::Order, "order commande invoice facture transaction basket panier receipt 订单 发票 ",
     ""},
    {Role::Status,
     "status statut etat orderstatus financialstatus paymentstatus poststatus 交易状态 状态 "
     "订单状态 ",
     "type 类型 "},
    {Role::Time, "timestamp date datetime horodatage horodateur createdat 时间戳 日期 时间 ",
     "time ts year annee month mois day jour 年份 "},
    {Role::Id,
     "id index idx identifiant rowname rowid unnamed0 no rowlabel etiquettesdeligne 行标签 编号 "
     "序号 ",
     "row code ref sample echantillon subject sujet obs observation individu 样本 "},
    {Role::Name, "name nom title titre libelle designation 名称 姓名 标题 片名 书名 ",
     "description label prenom 描述 "},
    {Role::Summary, "total sum somme mean average avg moyenne age 合计 总计 平均 平均分 年龄 ",
     "count n "},
};

constexpr std::string_view idAffixes =
    "identifiant identifier number numero reference code index idx key num ref sku id no n 编号 "
    "编码 代码 号 ";
constexpr std::string_view nameAffixes = "name nom title titre libelle email 名称 姓名 名字 名 ";

template <class Test>
bool anyWord(std::string_view list, const Test& test) {
  for (size_t space = 0; (space = list.find(' ')) != std::string::npos;) {
    if (test(list.substr(0, space))) return true;
    list.remove_prefix(space + 1);
  }
  return false;
}

bool isListed(std::string_view list, std::string_view word) {
  return anyWord(list, [&](std::string_view listed) { return listed == word; });
}

bool holdsAny(std::string_view list, std::string_view word) {
  return anyWord(list, [&](std::string_view part) { return word.find(part) != std::string::npos; });
}

bool isListedOrPlural(std::string_view list, std::string_view word) {
  return isListed(list, word) || (word.size() > 3 && word.ends_with('s') &&
                                  isListed(list, word.substr(0, word.size() - 1)));
}

Meaning lookUp(std::string_view word) {
  for (const auto& [role, exact, loose] : vocabularies) {
    if (isListedOrPlural(exact, word)) return {role, Rank::Exact};
    if (isListedOrPlural(loose, word)) return {role, Rank::Loose};
  }
  return {};
}

// The role of a word such as "userid" or "nomduproduit".
Role roleBeside(std::string_view affixes, std::string_view word) {
  Role role = Role::Unknown;
  const auto names = [&](std::string_view stem) {
    role = lookUp(stem).role;
    return role == Role::Customer || role == Role::Product || role == Role::Order;
  };
  const bool found = anyWord(affixes, [&](std::string_view affix) {
    if (word.ends_with(affix) && names(word.substr(0, word.size() - affix.size()))) return true;
    if (!word.starts_with(affix)) return false;
    const std::string_view rest = word.substr(affix.size());
    return names(rest) || anyWord("du de del dela d of ", [&](std::string_view link) {
             return rest.starts_with(link) && names(rest.substr(link.size()));
           });
  });
  return found ? role : Role::Unknown;
}

// The role of a name of several words, such as "Unit price (€)", from the telling one.
Role roleWithin(std::string_view word) {
  static constexpr std::pair<Role, std::string_view> parts[] = {
      {Role::Time, "timestamp orderdate invoicedate ratingdate 日期 时间 "},
      {Role::Quantity, "quantit qty 数量 "},
      {Role::Money, "price prix amount montant 金额 价格 单价 "},
      {Role::Rating, "rating score stars 评分 "}};
  for (const auto& [role, list] : parts) {
    if (holdsAny(list, word)) return role;
  }
  if (word.starts_with("date")) return Role::Time;
  if (anyWord("total nb nombre units numberof ",
              [&](auto part) { return word.starts_with(part); }) ||
      anyWord("total count sold paid spent spend cost revenue value purchases purchased bought ",
              [&](auto part) { return word.ends_with(part); })) {
    return Role::Summary;
  }
  return word.starts_with("note") ? Role::Rating : Role::Unknown;
}

char lowered(char byte) { return byte >= 'A' && byte <= 'Z' ? char(byte + 32) : byte; }

// A quick test for words that are looked for on every line: false if `text` starts with a digit or
// a letter other than these.
bool mayStartWith(std::string_view text, const char* letters) {
  const char first = lowered(text[0]);
  if (!isDigit(first) && (first < 'a' || first > 'z')) return true;
  while (*letters != 0 && *letters != first) ++letters;
  return *letters != 0;
}

}  // namespace

char takeNarrowed(std::string_view& text) {
  const auto byte = [&](size_t at) { return uint8_t(text[at]); };
  // U+FF01 to U+FF5E mirror ASCII from 0x21.
  if (text.size() >= 3 && byte(0) == 0xEF && (byte(1) & 0xFE) == 0xBC) {
    const int offset = ((byte(1) & 1) << 6) | (byte(2) & 0x3F);
    if (offset >= 1 && offset <= 0x5E) {
      text.remove_prefix(3);
      return char(0x20 + offset);
    }
  }
  const char first = text.front();
  text.remove_prefix(1);
  return first;
}

std::string squashed(std::string_view text) {
  std::string word;
  while (!text.empty()) {
    const char byte = lowered(takeNarrowed(text));
    if ((byte == '\xC2' || byte == '\xC3') && !text.empty()) {
      if (byte == '\xC3') word += unaccented(text.front());
      text.remove_prefix(1);
    } else if ((byte >= 'a' && byte <= 'z') || isDigit(byte) || (byte & 0x80) != 0) {
      word += byte;
    }
  }
  return word;
}

Meaning meaningOf(std::string_view header) {
  if (header.size() > 60) return {};
  // What follows is a unit, a type, or the other side's name, as in a corner's "user\item".
  const std::string word = squashed(header.substr(0, header.find_first_of("(/\\[", 1)));
  if (std::ranges::all_of(word, isDigit)) return {};
  if (const Meaning meaning = lookUp(word); meaning.role != Role::Unknown) return meaning;
  if (const Role role = roleBeside(idAffixes, word); role != Role::Unknown) {
    return {role, Rank::WithId};
  }
  if (const Role role = roleBeside(nameAffixes, word); role != Role::Unknown) {
    return {role, Rank::Named};
  }
  if (const Role role = roleWithin(word); role != Role::Unknown) return {role, Rank::Named};
  const bool endsInId = header.ends_with("_id") || header.ends_with(" id") ||
                        header.ends_with("Id") || header.starts_with("id_") ||
                        (header.ends_with("ID") && header.find_first_of("aeiou _") != header.npos);
  return endsInId ? Meaning{Role::Id, Rank::Named} : Meaning{};
}

bool meansMissing(std::string_view cell) {
  if (cell.empty()) return true;
  if (cell.size() > 6 || !mayStartWith(cell, "n")) return false;
  std::string word(cell);
  std::ranges::transform(word, word.begin(), lowered);
  return isListed("na n/a nan null none ? - -- – — . #n/a #na <na> \\n n.a. ", word);
}

bool meansNote(std::string_view firstCell) {
  if (firstCell.size() < 6 || !mayStartWith(firstCell, "sn")) return false;
  const size_t colon = std::min(firstCell.find(": "), firstCell.find("："));
  return colon <= 16 && isListed("source sources note notes nb 来源 数据来源 注 备注 ",
                                 squashed(firstCell.substr(0, colon)));
}

bool meansReturned(std::string_view status) {
  if (status.starts_with("wc-")) status.remove_prefix(3);
  const std::string word = squashed(status);
  return anyWord(
      "return refund cancel void fail declin expire trash retour rembours annul echou echec refus "
      "退货 退款 已退 取消 已取消 交易关闭 已关闭 交易失败 支付失败 ",
      [&](std::string_view start) { return word.starts_with(start); });
}

bool meansGuest(std::string_view customer) {
  return customer.size() >= 5 && customer.size() <= 14 && !isDigit(customer.back()) &&
         mayStartWith(customer, "gai") &&
         isListed("guest anonymous invite anonyme 游客 访客 散客 ", squashed(customer));
}

bool meansEmail(std::string_view header) {
  return holdsAny("mail courriel 邮箱 ", squashed(header));
}

bool meansOpinion(std::string_view header) {
  const std::string word = squashed(header);
  return holdsAny("rating review star satisf note avis produ item 商品 评价 ", word) &&
         !holdsAny("risk risque credit fraud ", word);
}

bool meansSurveyField(std::string_view header) {
  return isListed("status finished progress durationinseconds locationlatitude locationlongitude ",
                  squashed(header));
}

std::optional<bool> answerOf(std::string_view cell) {
  if (cell.empty() || cell.size() > 6 || !mayStartWith(cell, "tyvofn")) return {};
  const std::string word = squashed(cell);
  if (isListed("true yes y vrai oui 是 ", word)) return true;
  if (isListed("false no n faux non 否 ", word)) return false;
  return {};
}

Summary summaryOf(std::string_view label) {
  if (label.empty() || label.size() > 24 || isDigit(label.back())) return Summary::None;
  static constexpr std::pair<Summary, std::string_view> lists[] = {
      {Summary::Subtotal, "subtotal subtotals soustotal soustotaux 小计 汇总 小計 "},
      {Summary::Total, "total totals totaux grandtotal totalgeneral sum somme 合计 总计 总和 "},
      {Summary::Statistic,
       "mean average avg moyenne averagerating meanrating avgrating averagescore meanscore "
       "notemoyenne median mediane stddev stdev standarddeviation ecarttype responses reponses "
       "平均 平均分 平均值 中位数 标准差 "},
      {Summary::Possible,
       "all overall n count sd std variance min max ensemble tous effectif 全部 总体 人数 "}};
  // Every label of a file comes here, so the words are hashed.
  static const auto [words, summaries] = [] {
    std::pair<Labels, std::vector<Summary>> known;
    for (const auto& [summary, list] : lists) {
      anyWord(list, [&](std::string_view word) {
        known.first.intern(word);
        return false;
      });
      known.second.resize(known.first.size(), summary);
    }
    return known;
  }();
  const auto number = words.find(squashed(label));
  return number ? summaries[*number] : Summary::None;
}

std::string_view summedUpBy(std::string_view label) {
  const auto isSummary = [](std::string_view word) { return summaryOf(word) > Summary::Possible; };
  const size_t first = label.find(' ');
  if (first != std::string::npos) {
    const size_t last = label.rfind(' ');
    if (isSummary(label.substr(last + 1))) return label.substr(0, last);
    if (isSummary(label.substr(0, first))) return label.substr(first + 1);
  }
  // Two Chinese characters, which need no space before them.
  const size_t stem = label.size() - std::min<size_t>(label.size(), 6);
  const bool chinese = stem > 0 && uint8_t(label[stem]) >= 0xE4;
  return chinese && isSummary(label.substr(stem)) ? label.substr(0, stem) : "";
}

}  // namespace strata
