#include "emit/CodeWriter.h"
#include "emit/Emit.h"
#include "model/Specifiers.h"

namespace Zht
{
namespace
{
constexpr std::string_view Introduction = R"(# Specifiers

<!-- Written by `zht specifiers > docs/specifiers.md` from header_tool/model/Specifiers.cpp. -->

Specifiers go between a marker's brackets, in any letter case. "Recorded only" means that the flags and metadata can be
queried and nothing in ZConstruct acts on them. [header-tool.md](header-tool.md) lists the types that can be marked.

Every marker also takes `meta = (Key = "Value", OtherKey)` with keys of your own, and `UMETA(...)` takes such keys
directly. A comment above a declaration becomes its `ToolTip`, and a default argument becomes its function's
`CPP_Default_<parameter>`. `meta = (ReflectedName = "Other")` sets the name by which a type is found at run time.)";

std::string SpellUse(const FSpecifier& Specifier)
{
	constexpr std::string_view Values[] = {"", "[ = Value]", " = \"Text\"", " = Name", " = (A, B)"};
	return fmt::format(
		"`{}{}`", Specifier.Name, Specifier.bRefused ? "" : Values[static_cast<size_t>(Specifier.Value)]);
}

std::string SpellRecords(const FSpecifier& Specifier)
{
	FStrings Parts;
	for (const std::string_view Flag : Split(Specifier.Flags, '|'))
	{
		Parts.push_back(Flag.starts_with('~') ? fmt::format("clears `{}`", Flag.substr(1)) : fmt::format("`{}`", Flag));
	}
	for (const std::string_view Pair : Split(Specifier.MetaData, '|'))
	{
		Parts.push_back(fmt::format("metadata `{}`", Pair));
	}
	return Join(Parts, ", ");
}

void WriteSection(FCodeWriter& Out, std::string_view Title, std::span<const FSpecifier> Specifiers)
{
	Out.Line("\n## {}\n\n| Specifier | Effect | Sets |\n| --- | --- | --- |", Title);
	for (const FSpecifier& Specifier : Specifiers)
	{
		Out.Line("| {} | {}{} | {} |", SpellUse(Specifier), Specifier.bRefused ? "**Refused.** " : "",
			Specifier.Effect.empty() ? "Recorded only." : Specifier.Effect, SpellRecords(Specifier));
	}
}
}

std::string EmitSpecifierPage()
{
	FCodeWriter Out;
	Out.WriteLine(Introduction);
	for (int Index = 0; Index < static_cast<int>(EMarker::Meta); ++Index)
	{
		WriteSection(Out, GetMarkerName(static_cast<EMarker>(Index)), GetSpecifiers(static_cast<EMarker>(Index)));
	}
	WriteSection(Out, "Any marker", GetCommonSpecifiers());
	return std::move(Out.Text);
}
}
