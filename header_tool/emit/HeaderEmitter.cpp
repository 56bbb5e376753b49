#include "emit/Emit.h"
#include "emit/MemberTables.h"

#include <algorithm>

namespace Zht
{
namespace
{
/** Collects the text of one GENERATED_BODY(), and the declarations that must come before it. */
class FBodyBuilder
{
public:
	FBodyBuilder(const FHeader& InHeader, const FRecord& InRecord, const std::string& InApi,
		std::set<std::string>& InForwardDeclarations)
		: Header(InHeader)
		, Record(InRecord)
		, Api(InApi)
		, ForwardDeclarations(InForwardDeclarations)
	{
	}

	FStrings Build()
	{
		switch (Record.Kind)
		{
		case ERecordKind::Struct: AddStructMembers(); break;
		case ERecordKind::NativeInterface: AddInterfaceMembers(); break;
		default: AddClassMembers(); break;
		}
		for (const FFunction& Function : Record.Functions)
		{
			if (Function.IsDispatched())
			{
				AddDispatched(Function);
			}
		}
		Lines.push_back(fmt::format("{}:", Record.Body.Access));
		return std::move(Lines);
	}

private:
	/** Only for a class at namespace scope, which is all that a name can tell. */
	void DeclareClass(std::string_view CppName)
	{
		const std::string_view Name = Unqualified(CppName);
		const std::string_view Scope = CppName.substr(0, CppName.size() - Name.size());
		ForwardDeclarations.insert(Scope.empty()
				? fmt::format("class {};", Name)
				: fmt::format("namespace {} {{ class {}; }}", Scope.substr(0, Scope.size() - 2), Name));
	}

	void AddStructMembers()
	{
		Lines.push_back(fmt::format("ZC_STRUCT_BODY({}, {})", Record.Name, Api));
		if (!Record.Bases.empty())
		{
			Lines.push_back(fmt::format("using Super = ::{};", Record.Bases[0].CppName));
		}
	}

	void AddClassMembers()
	{
		Lines.push_back(fmt::format("ZC_CLASS_BODY({}, ::{}, {})", Record.Name, Record.Super->CppName, Api));
		if (!Record.Interfaces.empty())
		{
			Lines.push_back(fmt::format("ZC_IMPLEMENTS_INTERFACES({})", Record.Name));
		}
		if (Record.Body.bDeclaresConstructor || Record.NeedsConstructor())
		{
			Lines.push_back(fmt::format(
				"{} {}(const FObjectInitializer& ObjectInitializer = FObjectInitializer::Get());", Api, Record.Name));
		}
		if (Record.CountMethods("GetLifetimeReplicatedProps") == 0
			&& std::ranges::any_of(Record.Properties, [](const FProperty& It) { return It.Flags.Has("CPF_Net"); }))
		{
			Lines.push_back(fmt::format(
				"{} void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override;",
				Api));
		}
		if (Record.Within)
		{
			DeclareClass(Record.Within->CppName);
			Lines.push_back(fmt::format("::{0}* GetOuter{1}() const {{ return reinterpret_cast<::{0}*>(GetOuter()); }}",
				Record.Within->CppName, Unqualified(Record.Within->CppName)));
		}
	}

	void AddInterfaceMembers()
	{
		// The U class may come second.
		ForwardDeclarations.insert(Header.FindRecord(Record.Partner)->ForwardDeclaration);
		Lines.push_back(fmt::format(
			"{}({}, ::{})", Record.Super ? "ZC_INTERFACE_MEMBERS" : "ZC_INTERFACE_BODY", Record.Name, Record.Partner));
		if (!Record.bDeclaresDestructor && !Record.Super)
		{
			Lines.push_back(fmt::format("virtual ~{}() = default;", Record.Name));
		}
	}

	void AddDispatched(const FFunction& Function)
	{
		const bool bInterface = Record.Kind == ERecordKind::NativeInterface;
		const std::string Result = SpellResult(Function);
		const std::string Implementation = Function.Name + "_Implementation";
		if (Function.IsNative() && Record.CountMethods(Implementation) == 0)
		{
			const std::string Ending = !bInterface ? ";"
				: Function.Return                  ? fmt::format(" {{ using FResult = {}; return FResult(); }}", Result)
												   : " {}";
			Lines.push_back(
				fmt::format("{} virtual {} {}{}{}", Api, Result, SpellSignature(Function, Implementation, !bInterface),
					Function.bOverridesImplementation ? " override" : "", Ending));
		}
		if (Function.Flags.Has("FUNC_NetValidate") && Record.CountMethods(Function.Name + "_Validate") == 0)
		{
			Lines.push_back(
				fmt::format("{} virtual bool {};", Api, SpellSignature(Function, Function.Name + "_Validate", true)));
		}
		if (bInterface)
		{
			Lines.push_back(fmt::format("{} static {} {};", Api, Result, SpellExecute(Function, "")));
		}
	}

	const FHeader& Header;
	const FRecord& Record;
	const std::string& Api;
	std::set<std::string>& ForwardDeclarations;
	FStrings Lines;
};
}

std::string EmitHeader(const FHeader& Header, std::string_view Module, std::string_view FileId)
{
	const std::string Api = GetApiMacro(Module);
	std::set<std::string> ForwardDeclarations;
	// As in Unreal, a signature may name a type that is declared only further down, or in another header.
	const auto DeclareTypes = [&](const FFunction& Function)
	{
		const auto Declare = [&](const FType& Type) { ForwardDeclarations.insert(Type.ForwardDeclaration); };
		Function.ForEachValue([&](const FProperty& Value) { Value.Type.ForEach(Declare); });
	};
	for (const FDelegate& Delegate : Header.Delegates)
	{
		DeclareTypes(Delegate.Signature);
	}
	FCodeWriter Bodies;
	for (const FRecord& Record : Header.Records)
	{
		std::ranges::for_each(Record.Functions, DeclareTypes);
		Bodies.Line("#define {}_{}_GENERATED_BODY \\\n\t{}\n", FileId, Record.Body.FirstLine,
			Join(FBodyBuilder(Header, Record, Api, ForwardDeclarations).Build(), " \\\n\t"));
		// Compilers disagree on the __LINE__ of a macro whose brackets span lines.
		if (Record.Body.LastLine != Record.Body.FirstLine)
		{
			Bodies.Line("#define {0}_{1}_GENERATED_BODY {0}_{2}_GENERATED_BODY\n", FileId, Record.Body.LastLine,
				Record.Body.FirstLine);
		}
	}

	FCodeWriter Out;
	Out.Line("{}\n#define {}_INCLUDED\n\n#include \"UObject/GeneratedHeaderSupport.h\"\n", GeneratedBanner, FileId);
	Out.Line(
		"static_assert(ZC_GENERATED_REVISION == {}, \"zht and the ZConstruct headers are from different releases\");\n",
		GeneratedRevision);
	Out.Line("#ifndef {0}\n#define {0} DLLEXPORT\n#endif\n", Api);
	ForwardDeclarations.erase("");
	for (const std::string& Declaration : ForwardDeclarations)
	{
		Out.WriteLine(Declaration);
	}
	Out.Text += Bodies.Text;
	Out.Line("#undef CURRENT_FILE_ID\n#define CURRENT_FILE_ID {}", FileId);
	return std::move(Out.Text);
}

std::string EmitNamesakeGuard(
	std::string_view Text, std::string_view FileName, std::string_view FileId, std::string_view Header)
{
	return fmt::format(R"({0}

// Another module may have a header of the same name. If so, including ours shows whether it is the one that is open.
#ifndef {2}_TRIED
#define {2}_TRIED
#if __has_include_next(<{1}>) && __has_include("{3}")
#include "{3}"
#endif
#endif
#ifdef {2}_INCLUDED
#if __has_include_next(<{1}>)
#include_next <{1}>
#endif
#else
{4}#endif
)",
		GeneratedBanner, FileName, FileId, Header, Text.substr(GeneratedBanner.size() + 1));
}

std::string EmitSharedHeader(std::string_view FileName, const std::vector<FNamesake>& Namesakes)
{
	FCodeWriter Out;
	Out.WriteLine(GeneratedBanner);
	Out.WriteLine("// Several headers include this one, and the preprocessor does not say which is doing so. So this "
				  "includes each in\n"
				  "// turn: any other is read and comes back here, but the one that is open is skipped by its own "
				  "include guard.");
	for (const FNamesake& Namesake : Namesakes)
	{
		const std::string_view Keyword = &Namesake == Namesakes.data() ? "if" : "elif";
		if (&Namesake != &Namesakes.back())
		{
			Out.Line("#{0} !defined({1}_INCLUDED) && !defined({1}_TRIED)\n#define {1}_TRIED\n#include \"{2}\"", Keyword,
				Namesake.FileId, Namesake.Header);
			Out.Line("#ifdef {}_INCLUDED\n#include \"{}\"\n#else\n#include \"{}\"\n#endif", Namesake.FileId, FileName,
				Namesake.GeneratedHeader);
		}
		// The hash makes this file change with that one, which the build system does not know is generated.
		Out.Line("#{0} !defined({1}_INCLUDED)\n#define {1}_TRIED\n#include \"{2}\" // {3}",
			Namesakes.size() == 1 ? "if" : "elif", Namesake.FileId, Namesake.GeneratedHeader, Namesake.Hash);
	}
	Out.WriteLine("#endif");
	return std::move(Out.Text);
}
}
