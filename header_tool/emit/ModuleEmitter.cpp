#include "emit/CodeWriter.h"
#include "emit/Emit.h"

namespace Zht
{
std::string EmitShard(const std::vector<FFragment>& Fragments)
{
	FCodeWriter Out;
	Out.WriteLine(GeneratedBanner);
	if (!Fragments.empty())
	{
		Out.WriteLine("#include \"UObject/GeneratedSourceSupport.h\"\n");
		for (const std::string_view Warning :
			{"invalid-offsetof", "deprecated-declarations", "missing-field-initializers"})
		{
			Out.Line("#pragma GCC diagnostic ignored \"-W{}\"", Warning);
		}
		Out.WriteLine("\nnamespace ZC = ZConstruct::Detail;\nusing Z_Kind = ZC::EPropertyKind;");
		Out.WriteLine("#define Z_TYPE_MISMATCH \"zht saw another type than this compiler does: look for an #if on the "
					  "compiler\"\n");
	}
	// The hashes make this file change with the fragments, which the build system does not know are generated.
	for (const FFragment& Fragment : Fragments)
	{
		Out.Line("#include \"{}\" // {}", Fragment.FileName, Fragment.Hash);
	}
	return std::move(Out.Text);
}

std::string EmitModule(std::string_view Module, const FStrings& Dependencies, const std::vector<FTypeEntry>& Entries)
{
	FSymbols Symbols(Module);
	std::map<EEntryKind, FStrings> Rows;
	std::string Names;
	for (const FTypeEntry& Entry : Entries)
	{
		if (Entry.Kind == EEntryKind::NativeInterface)
		{
			continue;
		}
		const std::string Construct = Symbols.Construct(Entry.Kind, Entry.CppName, Module);
		const bool bClass = Entry.Kind == EEntryKind::Class || Entry.Kind == EEntryKind::Interface;
		Rows[bClass ? EEntryKind::Class : Entry.Kind].push_back(
			bClass ? fmt::format("{{{}, {}}}", Symbols.Refer(Entry), Construct) : Construct);
		Names.append(Entry.CppName).append(" ");
	}
	FStrings DependencyRows;
	for (const std::string& Dependency : Dependencies)
	{
		DependencyRows.push_back(QuoteString(Dependency));
	}

	const std::string Api = GetApiMacro(Module);
	const std::string Package = Symbols.Package();
	FCodeWriter Out;
	Out.Line("\n#include \"UObject/GeneratedTables.h\"\n\n#ifndef {0}\n#define {0} DLLEXPORT\n#endif\n\nnamespace ZC = "
			 "ZConstruct::Detail;\n",
		Api);
	Symbols.WriteDeclarations(Out);
	Out.Line("\nstatic UPackage* Z_Package_{};", Module);

	FInitializer Table;
	Table.Set("Slot", fmt::format("&Z_Package_{}", Module))
		.Set("Name", QuoteString(Module))
		.Set("Revision", std::to_string(GeneratedRevision));
	Table.Set("Checksum", "0x" + HashText(Names).substr(8));
	const auto WriteList = [&](std::string_view Field, std::string_view Element, const FStrings& List)
	{
		const std::string Array = fmt::format("Z_{}_{}", Field, Module);
		Out.WriteArray(fmt::format("static constexpr {} {}[]", Element, Array), List);
		Table.Set(Field, List.empty() ? "" : Array);
	};
	WriteList("Dependencies", "const char*", DependencyRows);
	WriteList("Classes", "ZC::FClassEntry", Rows[EEntryKind::Class]);
	WriteList("Structs", "ZC::FStructGetter", Rows[EEntryKind::Struct]);
	WriteList("Enums", "ZC::FEnumGetter", Rows[EEntryKind::Enum]);
	WriteList("Delegates", "ZC::FFunctionGetter", Rows[EEntryKind::Delegate]);
	Table.Write(Out, fmt::format("static constexpr ZC::FModuleTable Z_ModuleTable_{}", Module));
	Out.Line("UPackage* {}() {{ return ZC::ConstructPackage(Z_ModuleTable_{}); }}\n", Package, Module);
	Out.Line("extern \"C\"\n{{\n{0} ZC::FModuleRegistrar Z_Module_{1}{{Z_ModuleTable_{1}}};\n}}", Api, Module);
	return std::move(Out.Text);
}
}
