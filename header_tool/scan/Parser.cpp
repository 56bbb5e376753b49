#include "scan/Parser.h"

#include "scan/BodyStubs.h"
#include "scan/LightFields.h"
#include "scan/SignatureNames.h"
#include "support/Files.h"

#include <algorithm>
#include <fmt/core.h>

namespace Zht
{
namespace
{
constexpr const char* MainFileName = "zht-headers.cpp";

/** Lets the compiler say which types the runtime's lists mean, whether they are classes or aliases. */
constexpr std::string_view IntrinsicProbe = R"(
namespace ZhtIntrinsics
{
#define ZHT_CLASS(Type) struct Type;
#define ZHT_STRUCT(Type) using Type = ::Type;
#define ZHT_ENUM(Name, Type) using Name = ::Type;
ZC_INTRINSIC_ENUMS(ZHT_ENUM)
ZC_INTRINSIC_CLASSES(ZHT_CLASS)
ZC_INTRINSIC_STRUCTS(ZHT_STRUCT)
}
)";

std::string InventApiMacros(const FSourceFiles& Files)
{
	std::set<std::string_view> Names;
	for (const FSourceFile* File : Files)
	{
		const std::string_view Text = File->Text;
		for (size_t At = Text.find("_API"); At != std::string_view::npos; At = Text.find("_API", At + 1))
		{
			const size_t Start = Text.find_last_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_", At) + 1;
			if (!IsIdentifierCharacter(Text.data()[At + 4]) && IsIdentifier(Text.substr(Start, At - Start)))
			{
				Names.insert(Text.substr(Start, At + 4 - Start));
			}
		}
	}
	std::string Lines;
	for (const std::string_view Name : Names)
	{
		Lines += fmt::format("#ifndef {0}\n#define {0}\n#endif\n", Name);
	}
	return Lines;
}

std::string MakeMainText(const FParseRequest& Request, const FSourceFiles& Reached)
{
	std::string Text = fmt::format(
		"{}{}{}", IntrinsicProbe, LightFieldMacro, Request.bInventApiMacros ? InventApiMacros(Reached) : "");
	for (const std::string& Path : Request.Flags.ForcedIncludes)
	{
		Text += fmt::format("#include \"{}\"\n", Path);
	}
	for (const FSourceFile* File : Request.Headers)
	{
		Text += fmt::format("#include \"{}\"\n", File->Path);
	}
	return Text;
}

/** The stubs leave out the generated functions. The real compiler checks these uses, at the user's own line. */
bool IsAboutGeneratedFunction(std::string_view Message, const FSourceFile* File)
{
	if (!Contains(Message, "'override'") && !Contains(Message, "'final'")
		&& !Contains(Message, "out-of-line definition") && !Contains(Message, "no member named")
		&& !Contains(Message, "undeclared identifier"))
	{
		return false;
	}
	if (Message.starts_with("only virtual member functions"))
	{
		return File && (Contains(File->Text, "_Implementation") || Contains(File->Text, "_Validate"));
	}
	return Contains(Message, "_Implementation'") || Contains(Message, "_Validate'") || Contains(Message, "'Execute_");
}

/** A second GENERATED_BODY declares the stub's members again, and has a diagnostic of its own. */
bool IsRepeatedStub(std::string_view Message, const FLocation& Location, const FSourceFile* File)
{
	const auto IsHere = [&](const FMarker& Marker)
	{
		const FLocation Place = File->Locate(Marker);
		return Marker.Kind == EMarker::Body && Place.Line == Location.Line && Place.Column == Location.Column;
	};
	return File && (Contains(Message, "redefinition") || Contains(Message, "redeclared"))
		&& std::any_of(File->Markers.begin(), File->Markers.end(), IsHere);
}

FDiagnostic& ReportCompilerError(FDiagnostics& Diagnostics, const FLocation& Location, const std::string& Message)
{
	if (Message.ends_with("file not found"))
	{
		return Diagnostics.Error("missing-header", Location, Message)
			.Fix("check its spelling and letter case, and that its module is in DEPENDS or its folder on the include "
				 "path");
	}
	if (Message.starts_with("unknown type name") || Message.starts_with("use of undeclared identifier")
		|| Message.starts_with("no template named") || Message.starts_with("no type named")
		|| Contains(Message, "has incomplete type"))
	{
		return Diagnostics.Error("unknown-type", Location, Message)
			.Fix("include the header that defines it; nothing is generated from a guess");
	}
	return Diagnostics.Error("compile-error", Location, Message);
}
}

FParser::FParser(const FParseRequest& Request, FSourceSet& Sources, FDiagnostics& Diagnostics)
	: Index(clang_createIndex(/*excludeDeclarationsFromPCH*/ 1, /*displayDiagnostics*/ 0), clang_disposeIndex)
	, Unit(nullptr, clang_disposeTranslationUnit)
{
	const FSourceFiles Reached = Sources.Reach(Request.Headers);
	FBodyStubs Stubs;
	FCopies Exact;
	for (const FSourceFile* File : Reached)
	{
		if (File->IsReflected() && !File->bWide)
		{
			Exact.emplace_back(File, Stubs.Rewrite(*File));
			Headers[File->Path].Source = File;
		}
	}
	FCoreHeaders Core(Request.Flags.GetArguments(true), Request.CacheFolder, Reached);
	Core.Load(Sources);
	const std::string Main = Stubs.GetDefinitions() + MakeMainText(Request, Reached);
	std::string Declarations;
	const auto ParseCopies = [&](const FCopies& Copies)
	{
		do
		{
			Parse(Request.Flags, Core, Core.IncludeLines + Declarations + Main, Copies, Sources);
		} while (DeclareSignatureTypes(Declarations));
	};

	FCopies Light = CanLightenFields(Reached) ? Exact : FCopies();
	bool bLight = false;
	for (auto& [File, Copy] : Light)
	{
		bLight |= LightenFields(*File, Copy);
	}
	if (bLight)
	{
		ParseCopies(Light);
		FDiagnostics Trial;
		ReportErrors(Trial);
		bLight = !Trial.HasErrors();
	}
	if (!bLight)
	{
		ParseCopies(Exact);
		ReportErrors(Diagnostics);
	}
	CoreFiles = std::move(Core.Inputs);
	Collect();
}

void FParser::Parse(
	const FCompileFlags& Flags, FCoreHeaders& Core, const std::string& Main, const FCopies& Copies, FSourceSet& Sources)
{
	Unit.reset();
	Paths.clear();
	std::vector<CXUnsavedFile> Files{{MainFileName, Main.data(), Main.size()}};
	for (const auto& [File, Copy] : Copies)
	{
		Files.push_back({File->Path.c_str(), Copy.data(), Copy.size()});
		Headers[File->Path].bBroken = false;
	}
	const FStrings Arguments = Flags.GetArguments(false);
	FStrings WithPrecompiled = Arguments;
	WithPrecompiled.insert(WithPrecompiled.end(), {"-include-pch", Core.PrecompiledPath});
	if (!Core.Inputs.empty())
	{
		Unit.reset(ParseWithClang(Index.get(), WithPrecompiled, Files, 0));
	}
	if (!Unit && Core.Build(Index.get(), Sources))
	{
		Unit.reset(ParseWithClang(Index.get(), WithPrecompiled, Files, 0));
	}
	if (!Unit)
	{
		Unit.reset(ParseWithClang(Index.get(), Arguments, Files, 0));
	}
	if (!Unit)
	{
		throw FFatalError(fmt::format("libclang could not run with these arguments: {}", Join(Arguments, " ")));
	}
}

bool FParser::DeclareSignatureTypes(std::string& Declarations)
{
	const size_t Before = Declarations.size();
	CXDiagnosticSet Set = clang_getDiagnosticSetFromTU(Unit.get());
	for (unsigned Number = 0; Number < clang_getNumDiagnosticsInSet(Set); ++Number)
	{
		CXDiagnostic Diagnostic = clang_getDiagnosticInSet(Set, Number);
		const std::string Name = GetUndeclaredRecord(Take(clang_getDiagnosticSpelling(Diagnostic)));
		const auto Header = Headers.find(Locate(clang_getDiagnosticLocation(Diagnostic)).File);
		const FToken* Use =
			Name.empty() || Header == Headers.end() ? nullptr : FindInSignatures(*Header->second.Source, Name);
		if (Use && Header->second.Undeclared.emplace(Name, Header->second.Source->Locate(*Use)).second)
		{
			Declarations += fmt::format("{} {};\n", Name[0] == 'F' ? "struct" : "class", Name);
		}
	}
	return Declarations.size() > Before;
}

const std::string& FParser::GetPath(CXFile File)
{
	const auto [Entry, bNew] = Paths.try_emplace(File);
	if (bNew && File)
	{
		const std::string Name = Take(clang_getFileName(File));
		Entry->second = Name == MainFileName ? "" : CanonicalPath(Name);
	}
	return Entry->second;
}

FLocation FParser::Locate(CXSourceLocation Location)
{
	CXFile File = nullptr;
	FLocation Result;
	clang_getFileLocation(Location, &File, &Result.Line, &Result.Column, nullptr);
	Result.File = GetPath(File);
	return Result;
}

void FParser::Collect()
{
	CXFile LastFile = nullptr;
	auto Header = Headers.end();
	for (const CXCursor Cursor : GetChildren(clang_getTranslationUnitCursor(Unit.get())))
	{
		if (Cursor.kind == CXCursor_MacroDefinition)
		{
			continue;
		}
		CXFile File = nullptr;
		unsigned Offset = 0;
		clang_getExpansionLocation(clang_getCursorLocation(Cursor), &File, nullptr, nullptr, &Offset);
		if (File != LastFile)
		{
			LastFile = File;
			Header = Headers.find(GetPath(File));
		}
		if (Cursor.kind == CXCursor_InclusionDirective)
		{
			// The main file's path is empty. Its includes are the requested headers and those that all of them see.
			const std::string& Included = GetPath(clang_getIncludedFile(Cursor));
			if (!Included.empty() && (!GetPath(File).empty() || !Headers.contains(Included)))
			{
				Includes[GetPath(File)].insert(Included);
			}
		}
		else if (Header == Headers.end())
		{
			if (Cursor.kind == CXCursor_Namespace && GetName(Cursor) == "ZhtIntrinsics")
			{
				CollectIntrinsics(Cursor);
			}
		}
		else if (Cursor.kind == CXCursor_MacroExpansion)
		{
			Header->second.Expansions.insert(Offset);
		}
		else
		{
			Header->second.Declarations.push_back(Cursor);
		}
	}
}

void FParser::CollectIntrinsics(CXCursor Namespace)
{
	for (const CXCursor Cursor : GetChildren(Namespace))
	{
		if (IsRecord(Cursor))
		{
			IntrinsicClasses.push_back(GetName(Cursor));
		}
		else if (const CXType Type = clang_getCanonicalType(clang_getCursorType(Cursor)); Type.kind == CXType_Enum)
		{
			IntrinsicEnums.push_back(GetQualifiedName(clang_getTypeDeclaration(Type)));
		}
		else if (!clang_isInvalidDeclaration(Cursor))
		{
			IntrinsicStructs.emplace(
				Take(clang_getTypeSpelling(clang_getCanonicalType(clang_getCursorType(Cursor)))), GetName(Cursor));
		}
	}
}

void FParser::ReportErrors(FDiagnostics& Diagnostics)
{
	// Each call of clang_getNumDiagnostics would rebuild the set.
	CXDiagnosticSet Set = clang_getDiagnosticSetFromTU(Unit.get());
	for (unsigned Number = 0; Number < clang_getNumDiagnosticsInSet(Set); ++Number)
	{
		CXDiagnostic Diagnostic = clang_getDiagnosticInSet(Set, Number);
		const FLocation Location = Locate(clang_getDiagnosticLocation(Diagnostic));
		const std::string Message = Take(clang_getDiagnosticSpelling(Diagnostic));
		const auto Header = Headers.find(Location.File);
		const FSourceFile* Source = Header == Headers.end() ? nullptr : Header->second.Source;
		const bool bInProbe = Location.File.empty() && Contains(Message, "in the global namespace");
		if (clang_getDiagnosticSeverity(Diagnostic) < CXDiagnostic_Error || bInProbe
			|| IsAboutGeneratedFunction(Message, Source) || IsRepeatedStub(Message, Location, Source))
		{
			continue;
		}
		if (Source)
		{
			Header->second.bBroken = true;
		}
		FDiagnostic& Error = ReportCompilerError(Diagnostics, Location, Message);
		CXDiagnosticSet Notes = clang_getChildDiagnostics(Diagnostic);
		for (unsigned NoteNumber = 0; NoteNumber < clang_getNumDiagnosticsInSet(Notes); ++NoteNumber)
		{
			CXDiagnostic Note = clang_getDiagnosticInSet(Notes, NoteNumber);
			const FLocation Where = Locate(clang_getDiagnosticLocation(Note));
			const std::string Text = Take(clang_getDiagnosticSpelling(Note));
			if (!Where.File.empty() && !Text.starts_with("in file included from") && !Text.starts_with("expanded from"))
			{
				Error.Notes.insert(Error.Notes.end() - (Error.Name == "compile-error" ? 0 : 1), {Where, Text});
			}
		}
	}
}
}
