#include "model/Type.h"

#include <fmt/core.h>
#include <iterator>

namespace Zht
{
std::string_view GetKindName(ETypeKind Kind)
{
	static constexpr std::string_view Names[] = {"Bool", "Int8", "Int16", "Int32", "Int64", "Byte", "UInt16", "UInt32",
		"UInt64", "Float", "Double", "Enum", "String", "StdString", "Name", "Text", "Struct", "Object", "Class",
		"WeakObject", "SoftObject", "SoftClass", "Interface", "Delegate", "MulticastDelegate", "Array", "Set", "Map",
		"Optional"};
	static_assert(std::size(Names) == static_cast<size_t>(ETypeKind::Optional) + 1);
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
