#include "scan/SpecifierParser.h"

#include <fmt/core.h>

namespace Zht
{
namespace
{
/** The code tokens from First to before End. */
struct FTokenRange
{
	size_t First = 0;
	size_t End = 0;

	[[nodiscard]] bool IsEmpty() const { return First == End; }
};

/** `Key`, `Key = Value` or `Key(Value)`. */
struct FListItem
{
	const FToken* Key = nullptr;
	std::optional<FTokenRange> Value;
};

/** An escape that means nothing here, as in "C:\dir" or "\d+", keeps its backslash. */
std::string Unquote(std::string_view Literal)
{
	const size_t Quote = Literal.find('"');
	if (Quote > 0 && Literal[Quote - 1] == 'R')
	{
		const size_t Open = Literal.find('(');
		return ReplaceAll(Literal.substr(Open + 1, Literal.rfind(')') - Open - 1), "\r\n", "\n");
	}
	const std::string Body =
		ReplaceAll(ReplaceAll(Literal.substr(Quote + 1, Literal.size() - Quote - 2), "\\\r\n", ""), "\\\n", "");
	std::string Text;
	for (size_t At = 0; At < Body.size(); ++At)
	{
		const size_t Escape =
			Body[At] == '\\' ? std::string_view("\\\"'ntr").find(Body[At + 1]) : std::string_view::npos;
		Text += Escape == std::string_view::npos ? Body[At] : "\\\"'\n\t\r"[Escape];
		At += Escape == std::string_view::npos ? 0 : 1;
	}
	return Text;
}

class FSpecifierParser
{
public:
	FSpecifierParser(const FSourceFile& InFile, EMarker InMarker, FDeclaration& InTarget, FDiagnostics& InDiagnostics)
		: File(InFile)
		, Code(InFile.Tokens.Code)
		, Marker(InMarker)
		, Target(InTarget)
		, Diagnostics(InDiagnostics)
	{
	}

	void Parse(FTokenRange Range)
	{
		for (const FListItem& Item : ReadItems(Range))
		{
			if (EqualsIgnoreCase(Item.Key->Text, "meta"))
			{
				ApplyMetaList(Item);
			}
			else if (Marker == EMarker::Meta)
			{
				ApplyMetaItem(Item);
			}
			else if (const FSpecifier* Specifier = FindSpecifier(Marker, Item.Key->Text))
			{
				Apply(*Specifier, Item);
			}
			else
			{
				ReportUnknown(*Item.Key);
			}
		}
	}

private:
	[[nodiscard]] std::vector<FTokenRange> SplitAtCommas(FTokenRange Range) const
	{
		std::vector<FTokenRange> Parts;
		for (size_t Index = Range.First, Start = Index; Index <= Range.End; ++Index)
		{
			if (Index == Range.End || Code[Index] == ",")
			{
				if (Start < Index)
				{
					Parts.push_back({Start, Index});
				}
				Start = Index + 1;
			}
			else if (Code[Index] == "(")
			{
				Index = std::min(FindClosingBracket(Code, Index), Range.End - 1);
			}
		}
		return Parts;
	}

	[[nodiscard]] bool IsBracketed(FTokenRange Range) const
	{
		return !Range.IsEmpty() && Code[Range.First] == "(" && FindClosingBracket(Code, Range.First) == Range.End - 1;
	}

	std::vector<FListItem> ReadItems(FTokenRange Range)
	{
		std::vector<FListItem> Items;
		for (const auto [First, End] : SplitAtCommas(Range))
		{
			const FToken& Key = Code[First];
			const bool bAssigned = First + 1 < End && Code[First + 1] == "=";
			const FTokenRange Rest{First + (bAssigned ? 2 : 1), End};
			if (Key.Kind != ETokenKind::Identifier && Key.Kind != ETokenKind::String)
			{
				Malformed(Key, fmt::format("expected a name, not '{}'", Key.Text), "write Name or Name = \"Value\"");
			}
			else if (bAssigned && Rest.IsEmpty())
			{
				Malformed(
					Key, fmt::format("'{}' has nothing after its '='", Key.Text), "give it a value, or remove the '='");
			}
			else if (!bAssigned && !Rest.IsEmpty() && !IsBracketed(Rest))
			{
				Malformed(Code[Rest.First], fmt::format("expected ',' or '=' after '{}'", Key.Text),
					"put a comma between specifiers");
			}
			else if (const size_t Stray = FindRunOn(Rest); Stray != Rest.End)
			{
				Malformed(Code[Stray], fmt::format("expected ',' after the value of '{}'", Key.Text),
					"put a comma between specifiers, and quotes around a value that has '=' in it");
			}
			else
			{
				Items.push_back({&Key, Rest.IsEmpty() ? std::nullopt : std::optional(Rest)});
			}
		}
		return Items;
	}

	/** Where a forgotten comma has run the next specifier into a value, or Value.End. */
	[[nodiscard]] size_t FindRunOn(FTokenRange Value) const
	{
		for (size_t Index = Value.First + 1; Index < Value.End && !IsBracketed(Value); ++Index)
		{
			const bool bAfterWhole = Code[Index - 1].Kind == ETokenKind::String || Code[Index - 1] == ")";
			const bool bNextHasValue = Index + 1 < Value.End && Code[Index + 1] == "=";
			if (Code[Index].Kind == ETokenKind::Identifier
				&& (bAfterWhole || bNextHasValue || FindSpecifier(Marker, Code[Index].Text))
				&& Code[Index - 1].End() != Code[Index].Offset)
			{
				return Index;
			}
		}
		return Value.End;
	}

	void Malformed(const FToken& Token, std::string Message, std::string Fix)
	{
		Diagnostics.Error("specifier-syntax", File.Locate(Token), std::move(Message)).Fix(std::move(Fix));
	}

	/** Quoted text loses its quotes, a bracketed list becomes its items with Separator between, the rest is as written.
	 */
	[[nodiscard]] std::string ReadValue(FTokenRange Range, std::string_view Separator) const
	{
		if (Code[Range.First] == "TEXT" && IsBracketed({Range.First + 1, Range.End}))
		{
			++Range.First;
		}
		if (IsBracketed(Range))
		{
			FStrings Values;
			for (const FTokenRange Part : SplitAtCommas({Range.First + 1, Range.End - 1}))
			{
				Values.push_back(ReadValue(Part, Separator));
			}
			return Join(Values, Separator);
		}
		std::string Text;
		for (size_t Index = Range.First; Index < Range.End; ++Index)
		{
			if (Code[Index].Kind != ETokenKind::String)
			{
				return ToUtf8(File.Spell(Range.First, Range.End));
			}
			Text += Unquote(Code[Index].Text);
		}
		return ToUtf8(Text);
	}

	void ApplyMetaList(const FListItem& Item)
	{
		if (!Item.Value || !IsBracketed(*Item.Value))
		{
			Malformed(*Item.Key, "'meta' takes a list in brackets", "write meta = (Key = \"Value\", OtherKey)");
			return;
		}
		for (const FListItem& Pair : ReadItems({Item.Value->First + 1, Item.Value->End - 1}))
		{
			ApplyMetaItem(Pair);
		}
	}

	void ApplyMetaItem(const FListItem& Item)
	{
		const std::string Key =
			Item.Key->Kind == ETokenKind::String ? Unquote(Item.Key->Text) : std::string(Item.Key->Text);
		if (Key.empty())
		{
			Malformed(*Item.Key, "a metadata key cannot be empty", "give it a name");
			return;
		}
		const FSpecifier* Known = FindSpecifier(EMarker::Meta, Key);
		Target.SetMetaData(Known ? Known->Name : Key, Item.Value ? ReadValue(*Item.Value, ", ") : "");
	}

	void ReportUnknown(const FToken& Key)
	{
		FDiagnostic& Error = Diagnostics.Error("unknown-specifier", File.Locate(Key),
			fmt::format("'{}' is not a specifier of {}", Key.Text, GetMarkerName(Marker)));
		for (int Other = 0; Other < static_cast<int>(EMarker::Meta); ++Other)
		{
			if (FindSpecifier(static_cast<EMarker>(Other), Key.Text))
			{
				Error.Fix(
					fmt::format("it belongs in {}(...); remove it here", GetMarkerName(static_cast<EMarker>(Other))));
				return;
			}
		}
		FStrings Candidates{"meta"};
		for (const std::span<const FSpecifier> Table : {GetSpecifiers(Marker), GetCommonSpecifiers()})
		{
			for (const FSpecifier& Specifier : Table)
			{
				Candidates.emplace_back(Specifier.bRefused ? "meta" : Specifier.Name);
			}
		}
		if (const std::string Closest = FindClosest(Key.Text, Candidates); !Closest.empty())
		{
			Error.Message += fmt::format("; did you mean '{}'?", Closest);
		}
		Error.Fix(fmt::format("free-form keys go in meta = ({} = ...)", Key.Text));
	}

	bool CheckUse(const FSpecifier& Specifier, const FSpecifierUse& Use, bool bHasValue)
	{
		if (Specifier.bRefused)
		{
			Diagnostics
				.Error("unsupported-specifier", Use.Location, fmt::format("ZConstruct does not support '{}'", Use.Name))
				.Fix(std::string(Specifier.Effect));
			return false;
		}
		if (Specifier.Value != ESpecifierValue::Optional && bHasValue != (Specifier.Value != ESpecifierValue::None))
		{
			Diagnostics
				.Error("specifier-value", Use.Location,
					fmt::format("'{}' {} value", Use.Name, bHasValue ? "takes no" : "needs a"))
				.Fix(bHasValue ? fmt::format("write {} alone, or leave it out", Use.Name)
							   : fmt::format("write {} = ...", Use.Name));
			return false;
		}
		if (Specifier.Value == ESpecifierValue::Identifier && !IsIdentifier(ReplaceAll(Use.Value, "::", "")))
		{
			Diagnostics
				.Error("specifier-value", Use.Location, fmt::format("'{}' needs a name, not '{}'", Use.Name, Use.Value))
				.Fix("use letters, digits and underscores only");
			return false;
		}
		for (const FSpecifierUse& Earlier : Target.Specifiers)
		{
			if (!Specifier.Group.empty() && Earlier.Name != Use.Name
				&& FindSpecifier(Marker, Earlier.Name)->Group == Specifier.Group)
			{
				Diagnostics
					.Error("conflicting-specifiers", Use.Location,
						fmt::format("'{}' contradicts '{}'", Use.Name, Earlier.Name))
					.Fix("keep one of them");
				return false;
			}
		}
		return true;
	}

	void Apply(const FSpecifier& Specifier, const FListItem& Item)
	{
		const bool bList = Specifier.Value == ESpecifierValue::List;
		FSpecifierUse Use{
			Specifier.Name, Item.Value ? ReadValue(*Item.Value, bList ? " " : ", ") : "", File.Locate(*Item.Key)};
		if (!CheckUse(Specifier, Use, Item.Value.has_value()))
		{
			return;
		}
		if (Specifier.Name == "BlueprintPure" && EqualsIgnoreCase(Use.Value, "false"))
		{
			Target.Flags.Add("FUNC_BlueprintCallable");
			return;
		}
		const bool bClears = Specifier.Flags.starts_with('~');
		(bClears ? Target.ClearedFlags : Target.Flags).Add(Specifier.Flags.substr(bClears ? 1 : 0));
		for (const std::string_view Pair : Split(Specifier.MetaData, '|'))
		{
			const std::vector<std::string_view> Parts = Split(Pair, '=');
			const std::string* Earlier = bList ? Target.FindMetaData(Parts[0]) : nullptr;
			Target.SetMetaData(Parts[0],
				Parts.size() > 1 ? std::string(Parts[1])
					: Earlier    ? *Earlier + ' ' + Use.Value
								 : Use.Value);
		}
		Target.Specifiers.push_back(std::move(Use));
	}

	const FSourceFile& File;
	const FTokens& Code;
	EMarker Marker;
	FDeclaration& Target;
	FDiagnostics& Diagnostics;
};
}

void ApplySpecifiers(const FSourceFile& File, const FMarker& Marker, FDeclaration& Target, FDiagnostics& Diagnostics)
{
	FSpecifierParser(File, Marker.Kind, Target, Diagnostics)
		.Parse({Marker.First + 2, std::max(Marker.Last, Marker.First + 2)});
}
}
