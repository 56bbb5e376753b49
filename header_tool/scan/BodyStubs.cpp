#include "scan/BodyStubs.h"

#include <fmt/core.h>

namespace Zht
{
namespace
{
/** The class around a GENERATED_BODY, as far as tokens show it. */
struct FClassHead
{
	std::string_view Name;
	std::string FirstBase;
	std::string_view Access = "public";
	bool bMarked = false;
};

bool IsAccessKeyword(const FToken& Token)
{
	return Token == "public" || Token == "protected" || Token == "private";
}

/** Walks back to the brace that is open at Index, and notes the last access specifier after it. */
size_t FindOpenBrace(const FTokens& Code, size_t Index, std::string_view& OutAccess)
{
	for (int Depth = 0; Index-- > 0;)
	{
		if (Depth == 0 && OutAccess.empty() && IsAccessKeyword(Code[Index]) && Code[Index + 1] == ":")
		{
			OutAccess = Code[Index] == "public" ? "public" : Code[Index] == "private" ? "private" : "protected";
		}
		Depth += (Code[Index] == "}") - (Code[Index] == "{");
		if (Depth < 0)
		{
			return Index;
		}
	}
	return 0;
}

std::string ReadFirstBase(const FSourceFile& File, size_t First, size_t Brace)
{
	const FTokens& Code = File.Tokens.Code;
	while (IsAccessKeyword(Code[First]) || Code[First] == "virtual")
	{
		++First;
	}
	size_t End = First;
	for (int Depth = 0; End < Brace && (Depth > 0 || Code[End] != ","); ++End)
	{
		Depth += (Code[End] == "<" || Code[End] == "(") - (Code[End] == ">" || Code[End] == ")");
	}
	return File.Spell(First, End);
}

FClassHead ReadClassHead(const FSourceFile& File, const FMarker& Body)
{
	const FTokens& Code = File.Tokens.Code;
	std::string_view Access;
	const size_t Brace = FindOpenBrace(Code, Body.First, Access);
	size_t Keyword = Brace;
	while (Keyword > 0 && Code[Keyword - 1] != ";" && Code[Keyword - 1] != "{" && Code[Keyword - 1] != "}"
		&& !((Code[Keyword] == "class" || Code[Keyword] == "struct") && Code[Keyword - 1] != "<"
			&& Code[Keyword - 1] != ","))
	{
		--Keyword;
	}

	FClassHead Head;
	Head.Access = !Access.empty() ? Access : Code[Keyword] == "class" ? "private" : "public";
	Head.bMarked = Keyword > 0 && Code[Keyword - 1] == ")";
	size_t Index = Keyword + 1;
	for (; Index < Brace && Code[Index] != ":" && (Code[Keyword] == "class" || Code[Keyword] == "struct"); ++Index)
	{
		if (Code[Index] == "(" || Code[Index] == "[")
		{
			Index = FindClosingBracket(Code, Index);
		}
		else if (Code[Index].Kind == ETokenKind::Identifier && Code[Index] != "final")
		{
			Head.Name = Code[Index].Text;
		}
	}
	if (Index < Brace && !Head.Name.empty())
	{
		// With an #if in the head the tokens do not say which base is real. The class itself has all of its members.
		const FTokens& Directives = File.Tokens.Directives;
		const bool bConditional =
			FindTokenAt(Directives, Code[Keyword].Offset) != FindTokenAt(Directives, Code[Brace].Offset);
		Head.FirstBase = bConditional ? std::string(Head.Name) : ReadFirstBase(File, Index + 1, Brace);
	}
	return Head;
}

FGeneratedBody DescribeBody(const FSourceFile& File, const FMarker& Body, const FClassHead& Head)
{
	const FToken& Name = File.Tokens.Code[Body.First];
	FGeneratedBody Result;
	Result.FirstLine = File.GetLine(Name.Offset);
	Result.LastLine = File.GetLine(File.Tokens.Code[Body.Last].Offset);
	Result.bDeclaresConstructor = Name == "GENERATED_UCLASS_BODY" || Name == "GENERATED_UINTERFACE_BODY";
	Result.Access = Name == "GENERATED_BODY" ? Head.Access : "public";
	return Result;
}

/** The generated members that a declaration might name. Function bodies are skipped, so they need no more. */
std::string MakeStub(const FSourceFile& File, const FMarker& Body)
{
	const FClassHead Head = ReadClassHead(File, Body);
	if (Head.Name.empty())
	{
		return {};
	}
	const FGeneratedBody Facts = DescribeBody(File, Body, Head);
	std::string Stub = fmt::format("public: using ThisClass = {0}; using Z_Struct = {0}; ", Head.Name);
	Stub += Head.bMarked ? "static UClass* StaticClass(); static UScriptStruct* StaticStruct(); "
						 : "using UClassType = UObject; ";
	if (!Head.FirstBase.empty())
	{
		Stub += fmt::format("using Super = {}; ", Head.FirstBase);
	}
	if (Facts.bDeclaresConstructor)
	{
		Stub += fmt::format("{}(const FObjectInitializer& = FObjectInitializer::Get()); ", Head.Name);
	}
	return fmt::format("{}{}:", Stub, Facts.Access);
}
}

FGeneratedBody DescribeBody(const FSourceFile& File, const FMarker& Body)
{
	return DescribeBody(File, Body, ReadClassHead(File, Body));
}

std::string FBodyStubs::Rewrite(const FSourceFile& File)
{
	std::string Text = File.Text;
	for (const FInclude& Include : File.Includes)
	{
		if (Include.IsGenerated())
		{
			Text.replace(Include.Offset, Include.Length, Include.Length, ' ');
		}
	}
	for (const FMarker& Marker : File.Markers)
	{
		if (Marker.Kind == EMarker::Body)
		{
			const FToken& Token = File.Tokens.Code[Marker.First];
			const std::string Name = fmt::format("ZHT_BODY{:0{}}", Count++, Token.Text.size() - 8);
			Text.replace(Token.Offset, Name.size(), Name);
			Definitions += fmt::format("#define {}(...) {}\n", Name, MakeStub(File, Marker));
		}
	}
	return Text;
}
}
