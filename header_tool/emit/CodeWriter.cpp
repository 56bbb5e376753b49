#include "emit/CodeWriter.h"

namespace Zht
{
namespace
{
std::string Escape(std::string_view Text)
{
	std::string Result;
	for (const char Character : Text)
	{
		// Two question marks could begin a trigraph.
		if (Character == '"' || Character == '\\' || (Character == '?' && Result.ends_with('?')))
		{
			Result.append(1, '\\').append(1, Character);
		}
		else if (static_cast<unsigned char>(Character) < ' ')
		{
			Result += Character == '\n' ? "\\n"
				: Character == '\0'     ? ""
										: fmt::format("\\{:03o}", static_cast<int>(Character));
		}
		else
		{
			Result += Character;
		}
	}
	return Result;
}
}

void FCodeWriter::WriteLine(std::string_view Content)
{
	Text.append(Content.empty() ? 0 : Depth, '\t').append(Content).append(1, '\n');
}

void FCodeWriter::Open()
{
	WriteLine("{");
	++Depth;
}

void FCodeWriter::Close(std::string_view Suffix)
{
	--Depth;
	Line("}}{}", Suffix);
}

void FCodeWriter::WriteArray(std::string_view Declaration, const FStrings& Rows)
{
	if (Rows.empty())
	{
		return;
	}
	Line("{} = {{", Declaration);
	++Depth;
	for (const std::string& Row : Rows)
	{
		WriteLine(Row + ',');
	}
	Close(";");
}

FInitializer& FInitializer::Set(std::string_view Field, std::string_view Value)
{
	if (!Value.empty())
	{
		Fields.push_back(std::string(".").append(Field).append(" = ").append(Value));
	}
	return *this;
}

std::string QuoteString(std::string_view Text)
{
	return '"' + Escape(Text) + '"';
}

std::string SpellFlags(const FFlags& Flags)
{
	return Join(FStrings(Flags.GetNames().begin(), Flags.GetNames().end()), " | ");
}

std::string SpellMetaData(const std::vector<FMetaDataPair>& MetaData)
{
	std::string Text;
	for (const auto& [Key, Value] : MetaData)
	{
		Text += fmt::format(R"({}"{}\0" "{}\0")", Text.empty() ? "" : " ", Escape(Key), Escape(Value));
	}
	return Text;
}

std::string GetApiMacro(std::string_view Module)
{
	std::string Macro(Module);
	for (char& Character : Macro)
	{
		Character = Character >= 'a' && Character <= 'z' ? static_cast<char>(Character - 'a' + 'A') : Character;
	}
	return Macro + "_API";
}

std::string Mangle(std::string_view CppName)
{
	return ReplaceAll(CppName, "::", "__");
}

std::string FSymbols::Declare(std::string_view Result, std::string Name, std::string_view Owner)
{
	// The runtime's headers declare those of its classes and structs.
	if (Owner != IntrinsicModule || Result == "UEnum")
	{
		Declarations.insert(
			fmt::format("{} {}* {}();", Owner == Module ? GetApiMacro(Module) : "DLLIMPORT", Result, Name));
	}
	return Name;
}

std::string FSymbols::Construct(EEntryKind Kind, std::string_view CppName, std::string_view Owner)
{
	switch (Kind)
	{
	case EEntryKind::Struct: return Declare("UScriptStruct", "Z_Construct_UScriptStruct_" + Mangle(CppName), Owner);
	case EEntryKind::Enum:
		return Declare("UEnum", fmt::format("Z_Construct_UEnum_{}_{}", Owner, Mangle(CppName)), Owner);
	case EEntryKind::Delegate:
		return Declare("UFunction", fmt::format("Z_Construct_UDelegateFunction_{}_{}", Owner, Mangle(CppName)), Owner);
	default: return Declare("UClass", "Z_Construct_UClass_" + Mangle(CppName), Owner);
	}
}

std::string FSymbols::Refer(EEntryKind Kind, std::string_view CppName, std::string_view Owner)
{
	if (Kind == EEntryKind::Struct || Kind == EEntryKind::Enum || Kind == EEntryKind::Delegate)
	{
		return Construct(Kind, CppName, Owner);
	}
	const std::string ClassName =
		Kind == EEntryKind::NativeInterface ? ReplacePrefix(CppName, 'U') : std::string(CppName);
	return Declare("UClass", fmt::format("Z_Construct_UClass_{}_NoRegister", Mangle(ClassName)), Owner);
}

std::string FSymbols::Function(std::string_view ClassName, std::string_view FunctionName)
{
	// Two underscores, or UDoor::Open_Wide and UDoor_Open::Wide would be one symbol.
	return Declare("UFunction", fmt::format("Z_Construct_UFunction_{}__{}", Mangle(ClassName), FunctionName), Module);
}

std::string FSymbols::Package()
{
	return Declare("UPackage", "Z_Construct_UPackage__Script_" + Module, Module);
}

std::string FSymbols::Local(std::string_view Result, std::string Name)
{
	Declarations.insert(fmt::format("static {}* {}();", Result, Name));
	return Name;
}

void FSymbols::WriteDeclarations(FCodeWriter& Out) const
{
	for (const std::string& Declaration : Declarations)
	{
		Out.WriteLine(Declaration);
	}
}
}
