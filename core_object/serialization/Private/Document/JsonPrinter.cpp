#include "Document/Json.h"

#include <charconv>
#include <cmath>

namespace ZConstruct::Detail::Saving
{
namespace
{
/** The layout depends only on what is printed, so a file is the same text after any number of conversions. */
class FJsonPrinter
{
public:
	FJsonPrinter(const FDocument& InDocument, bool bInIndents)
		: Document(InDocument)
		, bIndents(bInIndents)
	{
	}

	const uint8* Print(FValue Value, int32 Depth)
	{
		const uint8* At = Value.At;
		switch (Value.Type)
		{
		case EWireType::Bool: Out.Append(*At ? "true" : "false"); return At + 1;
		case EWireType::Int: PrintInteger(FromZigZag(ReadVarint(At))); return At;
		case EWireType::UInt: PrintInteger(ReadVarint(At)); return At;
		case EWireType::Byte: PrintInteger<uint64>(*At); return At + 1;
		case EWireType::Float: PrintFloat(LoadBytes<float>(At)); return At + sizeof(float);
		case EWireType::Double: PrintReal(LoadBytes<double>(At)); return At + sizeof(double);
		case EWireType::String:
		case EWireType::Name:
		{
			FStringView Text;
			At = Document.ReadText(Value, Text);
			PrintString(Text);
			return At;
		}
		case EWireType::Bytes: return PrintBytes(Value);
		case EWireType::Array: return PrintArray(Value, Depth);
		case EWireType::Record: return PrintRecord(Value, Depth);
		default: Out.Append("null"); return At;
		}
	}

	FString Release()
	{
		Out.Put('\0');
		TArray<uint8> Bytes = Out.Release();
		FString Text;
		Text.GetCharArray().MoveAssign(Bytes);
		return Text;
	}

	FByteWriter Out;

private:
	static constexpr int32 NumbersPerLine = 16;
	static constexpr int32 MaxMembersOnOneLine = 4;
	static constexpr int32 NumberRoom = 40;

	template <class T>
	static bool IsSafeInteger(T Value)
	{
		return Value <= static_cast<T>(MaxJsonInteger) && (Value >= 0 || static_cast<int64>(Value) >= -MaxJsonInteger);
	}

	/** Whether it is printed as a number, and not as a string. */
	static bool IsBareNumber(FValue Value)
	{
		switch (Value.Type)
		{
		case EWireType::Int: return IsSafeInteger(FromZigZag(ReadVarint(Value.At)));
		case EWireType::UInt: return IsSafeInteger(ReadVarint(Value.At));
		case EWireType::Float: return std::isfinite(LoadBytes<float>(Value.At));
		case EWireType::Double: return std::isfinite(LoadBytes<double>(Value.At));
		default: return Value.Type == EWireType::Byte;
		}
	}

	template <class T>
	FORCEINLINE void PrintInteger(T Value)
	{
		auto* To = reinterpret_cast<TCHAR*>(Out.Prepare(NumberRoom));
		const bool bQuoted = !IsSafeInteger(Value);
		*To = '"';
		To = std::to_chars(To + bQuoted, To + NumberRoom - 1, Value).ptr;
		*To = '"';
		Out.Commit(To + bQuoted);
	}

	void PrintFloat(float Value)
	{
		// JSON is read as doubles. The shortest text of this float alone would round twice, to its neighbour.
		constexpr float RoundsTwice = 7.038531e-26F;
		std::fabs(Value) == RoundsTwice ? PrintReal<double>(Value) : PrintReal(Value);
	}

	template <class T>
	void PrintReal(T Value)
	{
		if (!std::isfinite(Value))
		{
			Out.Append(std::isnan(Value) ? "\"NaN\"" : Value < 0 ? "\"-Infinity\"" : "\"Infinity\"");
			return;
		}
		auto* const First = reinterpret_cast<TCHAR*>(Out.Prepare(NumberRoom));
		TCHAR* const Last = std::to_chars(First, First + NumberRoom, Value).ptr;
		Out.Commit(Last);
		if (std::string_view(First, Last - First).find_first_of(".e") == std::string_view::npos)
		{
			Out.Append(".0");
		}
	}

	void PrintString(FStringView Text)
	{
		Out.Put('"');
		while (!Text.IsEmpty())
		{
			const TCHAR* Next = Text.begin();
			while (Next != Text.end() && static_cast<int8>(*Next) >= ' ' && *Next != '"' && *Next != '\\')
			{
				++Next;
			}
			Out.Append(Text.begin(), Next - Text.begin());
			Text = FStringView(Next, static_cast<int32>(Text.end() - Next));
			if (!Text.IsEmpty())
			{
				PrintSpecialCharacter(Text);
			}
		}
		Out.Put('"');
	}

	void PrintSpecialCharacter(FStringView& Text)
	{
		const TCHAR* const First = Text.begin();
		const auto Byte = static_cast<uint8>(*First);
		FStringView Rest = Text;
		const bool bIsReplacement = Text.StartsWith("\xEF\xBF\xBD");
		if (Byte >= 0x80 && (TakeCodePoint(Rest) != ReplacementCharacter || bIsReplacement))
		{
			Out.Append(First, Rest.begin() - First);
			Text = Rest;
			return;
		}
		Text.RemovePrefix(1);
		if (const SIZE_T Index = std::string_view("\"\\\n\r\t").find(*First); Index != std::string_view::npos)
		{
			Out.Put('\\');
			Out.Put("\"\\nrt"[Index]);
			return;
		}
		Out.Append(FString::Printf("\\u%04x", Byte < 0x80 ? Byte : EscapedByteBase + Byte));
	}

	const uint8* PrintBytes(FValue Value)
	{
		constexpr int32 Step = 1 << 16;
		FStringView Bytes;
		const uint8* const End = Document.ReadText(Value, Bytes);
		Out.Put('"');
		for (; !Bytes.IsEmpty(); Bytes.RemovePrefix(Step))
		{
			Out.Append(BytesToHex(reinterpret_cast<const uint8*>(Bytes.GetData()), FMath::Min(Bytes.Len(), Step)));
		}
		Out.Put('"');
		return End;
	}

	/** Writes what comes before an item, or before the closing bracket. */
	FORCEINLINE void Separate(bool bAfterItem, bool bNewLine, int32 Depth)
	{
		constexpr int32 TabsAtOnce = 8;
		static_assert(MaxDepth + 2 * TabsAtOnce <= FByteWriter::MaxStep);
		uint8* To = Out.Prepare(Depth + 2 * TabsAtOnce);
		To[0] = ',';
		To[1] = ' ';
		if (bNewLine && bIndents)
		{
			To += bAfterItem;
			*To++ = '\n';
			for (int32 Index = 0; Index < Depth; Index += TabsAtOnce)
			{
				std::memset(To + Index, '\t', TabsAtOnce);
			}
			Out.Commit(To + Depth);
			return;
		}
		Out.Commit(To + (bAfterItem ? 2 : 0));
	}

	const uint8* PrintArray(FValue Array, int32 Depth)
	{
		Out.Put('[');
		const bool bIsShort = Array.GetCount() <= NumbersPerLine;
		bool bHasLines = false;
		int32 NumbersOnLine = 0;
		const uint8* const End = Document.ForEachElement(Array,
			[&](int32 Index, FValue Element)
			{
				const bool bIsNumber = IsBareNumber(Element);
				const bool bSameLine =
					bIsNumber && (Index == 0 ? bIsShort : NumbersOnLine > 0 && NumbersOnLine < NumbersPerLine);
				NumbersOnLine = (bSameLine ? NumbersOnLine : 0) + bIsNumber;
				bHasLines |= !bSameLine;
				Separate(Index > 0, !bSameLine, Depth + 1);
				return Print(Element, Depth + 1);
			});
		Separate(false, bHasLines, Depth);
		Out.Put(']');
		return End;
	}

	/** True for vectors, colours and the like. */
	bool FitsOneLine(FValue Record) const
	{
		const uint8* At = Record.At;
		for (int32 Count = 0; Count <= MaxMembersOnOneLine; ++Count)
		{
			const uint64 Number = ReadShortVarint(At);
			if (Number == 0)
			{
				return true;
			}
			const FValue Member = MakeValue(Document.GetField(Number).Type, At);
			if (!IsBareNumber(Member))
			{
				return false;
			}
			At = Document.Skip(Member);
		}
		return false;
	}

	const uint8* PrintRecord(FValue Record, int32 Depth)
	{
		Out.Put('{');
		const bool bHasLines = !FitsOneLine(Record);
		bool bAfterItem = false;
		const uint8* const End = Document.ForEachMember(Record,
			[&](const FDocument::FField& Field, FValue Member)
			{
				Separate(bAfterItem, bHasLines, Depth + 1);
				bAfterItem = true;
				PrintString(Field.Name);
				Out.Append(": ");
				return Print(Member, Depth + 1);
			});
		Separate(false, bHasLines, Depth);
		Out.Put('}');
		return End;
	}

	const FDocument& Document;
	const bool bIndents;
};
}

TResult<FString> DocumentToJson(const FDocument& Document)
{
	FJsonPrinter Printer(Document, true);
	Printer.Print(Document.GetRoot(), 0);
	Printer.Out.Put('\n');
	FString Text = Printer.Release();
	if (Printer.Out.HasOverflowed())
	{
		return TooLargeError().WithContext(Document.GetSourceName());
	}
	return Text;
}

FString ValueToJson(const FDocument& Document, FValue Value)
{
	FJsonPrinter Printer(Document, false);
	Printer.Print(Value, 0);
	return Printer.Release();
}
}
