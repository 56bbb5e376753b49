#include "model/Model.h"

#include <algorithm>
#include <fmt/core.h>

namespace Zht
{
void FFlags::Add(std::string_view Flags)
{
	for (const std::string_view Flag : Split(Flags, '|'))
	{
		if (!Has(Flag))
		{
			Names.push_back(Flag);
		}
	}
}

bool FFlags::Has(std::string_view Flag) const
{
	return std::find(Names.begin(), Names.end(), Flag) != Names.end();
}

const FSpecifierUse* FDeclaration::FindSpecifier(std::string_view Specifier) const
{
	for (const FSpecifierUse& Use : Specifiers)
	{
		if (Use.Name == Specifier)
		{
			return &Use;
		}
	}
	return nullptr;
}

const std::string* FDeclaration::FindMetaData(std::string_view Key) const
{
	for (const FMetaDataPair& Pair : MetaData)
	{
		if (EqualsIgnoreCase(Pair.Key, Key))
		{
			return &Pair.Value;
		}
	}
	return nullptr;
}

void FDeclaration::SetMetaData(std::string_view Key, std::string Value)
{
	if (const std::string* Existing = FindMetaData(Key))
	{
		*const_cast<std::string*>(Existing) = std::move(Value);
		return;
	}
	MetaData.push_back({std::string(Key), std::move(Value)});
}

std::string FProperty::GetReflectedName() const
{
	constexpr std::string_view Suffix = "_DEPRECATED";
	return Name.size() > Suffix.size() && Name.ends_with(Suffix) ? Name.substr(0, Name.size() - Suffix.size()) : Name;
}

std::string FProperty::Decorate(const std::string& Spelling) const
{
	const bool bConst = bConstValue || Passing == EPassing::ConstReference;
	const std::string Qualified = !bConst ? Spelling
		: Spelling.ends_with('*')         ? Spelling + " const"
										  : "const " + Spelling;
	switch (Passing)
	{
	case EPassing::Value: return ArrayDim > 0 ? fmt::format("{}[{}]", Qualified, ArrayDim) : Qualified;
	case EPassing::RValueReference: return Qualified + "&&";
	default: return Qualified + "&";
	}
}

int FRecord::CountMethods(std::string_view Method) const
{
	return static_cast<int>(std::count(Methods.begin(), Methods.end(), Method));
}

const FRecord* FHeader::FindRecord(std::string_view CppName) const
{
	const auto Found =
		std::find_if(Records.begin(), Records.end(), [&](const FRecord& Record) { return Record.CppName == CppName; });
	return Found == Records.end() ? nullptr : &*Found;
}

std::string StripPrefix(std::string_view Name, std::string_view Prefixes)
{
	const bool bPrefixed = Name.size() > 1 && Prefixes.find(Name[0]) != std::string_view::npos
		&& ((Name[1] >= 'A' && Name[1] <= 'Z') || (Name[1] >= '0' && Name[1] <= '9'));
	return std::string(Name.substr(bPrefixed ? 1 : 0));
}

std::string ReplacePrefix(std::string_view CppName, char Prefix)
{
	std::string Result(CppName);
	Result[CppName.size() - Unqualified(CppName).size()] = Prefix;
	return Result;
}

bool HasObjectPrefix(std::string_view CppName)
{
	const std::string_view Name = Unqualified(CppName);
	return StripPrefix(Name, "UA") != Name;
}
}
