#include "model/Type.h"

#include <fmt/core.h>

namespace Zht
{
std::string_view GetKindName(ETypeKind Kind)
{
#define ZHT_KIND_NAME(Kind, Record) #Kind,
	static constexpr std::string_view Names[] = {ZHT_TYPE_KINDS(ZHT_KIND_NAME)};
	return Names[static_cast<size_t>(Kind)];
}

std::string FType::Spell(std::string_view Root) const
{
	if (IsContainer())
	{
		const std::string Second = Inner.size() > 1 ? ", " + Inner[1].Spell(Root) : "";
		return fmt::format("{}<{}{}{}>", Name, Inner[0].Spell(Root), Second, TrailingArguments);
	}
	if (Target.empty() || (Kind == ETypeKind::Struct && !Name.empty()))
	{
		return Name;
	}
	const std::string Spelled = fmt::format("{}{}{}", bConstTarget ? "const " : "", Root, Target);
	return Name.empty() ? Spelled + (IsPointer() ? "*" : "") : fmt::format("{}<{}>", Name, Spelled);
}
}
