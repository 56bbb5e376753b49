#include "Containers/Map.h"
#include "Misc/IniDocument.h"
#include "Misc/IniSyntax.h"

using namespace ZConstruct::Detail;

namespace
{
/** Whether the edit's lines would read back as they are. */
FStatus CheckEditNames(const FIniEdit& Edit)
{
	for (const FIniEntry& Entry : Edit.Entries)
	{
		const FIniDocument Trial("[" + Edit.Section + "]\n" + FIniEntry(Entry.Key, "", Entry.Operator).ToString(), "");
		const TArray<FIniSection>& Read = Trial.GetSections();
		if (Read.Num() != 1 || Read[0].Name != Edit.Section || Read[0].Entries.Num() != 1
			|| Read[0].Entries[0].Key != Entry.Key)
		{
			return FStatus::Errorf("an INI file cannot hold the key '%s' in a section '%s'", *Entry.Key, *Edit.Section);
		}
		const FString Line = "[" + Edit.Section + "]" + Entry.ToString();
		if (!FTextEncoding::Decode(FTextEncoding{.bByteOrderMark = true}.Encode(Line), ""))
		{
			return FStatus::Errorf("the key '%s' of [%s] has text that is not valid UTF-8", *Entry.Key, *Edit.Section);
		}
	}
	return FStatus::Ok();
}

/** A text as lines that keep their numbers while others are removed or put between them. */
class FIniLineEditor
{
public:
	explicit FIniLineEditor(FStringView Text)
	{
		while (!Text.IsEmpty())
		{
			Lines.Add({TakeIniLine(Text), {}, false});
		}
		const FStringView First = Lines.IsEmpty() ? FStringView() : Lines[0].Old;
		Ending = First.EndsWith("\r\n") ? "\r\n" : First.EndsWith('\r') ? "\r" : "\n";
	}

	/** Takes an entry away, but not its comment. */
	void Remove(const FIniEntry& Entry, bool bKeepAsComment)
	{
		for (int32 Line = Entry.Line; Line < Entry.Line + Entry.NumLines; ++Line)
		{
			Lines[Line - 1].bRemoved = true;
			if (bKeepAsComment)
			{
				AddAfter(Line, FString("; ") + Lines[Line - 1].Old.TrimEnd());
			}
		}
		if (!bKeepAsComment && !Entry.Comment.IsEmpty())
		{
			AddAfter(Entry.Line, Entry.Comment);
		}
	}

	void AddAfter(int32 Line, FStringView Text) { Lines[Line - 1].Added.Append(Text).Append(Ending); }

	/** Starts a section at the end, and returns the line to add its entries after. */
	int32 AddSection(const FString& Name)
	{
		const bool bNeedsGap =
			!Lines.IsEmpty() && (!Lines.Last().Added.IsEmpty() || !TrimIniText(Lines.Last().Old).IsEmpty());
		Lines.Add({{}, FString(bNeedsGap ? Ending : ""), true});
		AddAfter(Lines.Num(), "[" + Name + "]");
		return Lines.Num();
	}

	[[nodiscard]] FString Join() const
	{
		FString Text;
		FStringView Previous;
		for (const FLine& Line : Lines)
		{
			if (!Line.bRemoved)
			{
				Text += Previous = Line.Old;
			}
			if (Line.Added.IsEmpty())
			{
				continue;
			}
			// The old last line may lack an ending, or end with a backslash that would swallow what comes now.
			Text += Previous.IsEmpty() || Previous.EndsWith('\n') || Previous.EndsWith('\r') ? "" : Ending;
			Text += CountIniContinuation(TrimIniText(Previous)) && !IsIniComment(TrimIniText(Previous)) ? Ending : "";
			Text += Line.Added;
			Previous = {};
		}
		return Text;
	}

private:
	struct FLine
	{
		FStringView Old;
		FString Added;
		bool bRemoved;
	};

	TArray<FLine> Lines;
	const TCHAR* Ending;
};

/** Where the entries of an edit go. */
struct FIniEditPlace
{
	const FIniEdit* Edit = nullptr;
	int32 Line = 0; // The last of the key's old lines, if it has any.
};

struct FIniSectionEdits
{
	TMap<FStringView, FIniEditPlace> Keys;
	int32 LastLine = 0;
};

void RemoveOldLines(const FIniSection& Section, FIniSectionEdits& Edits, FIniLineEditor& Editor)
{
	Edits.LastLine = Section.Line;
	for (const FIniEntry& Entry : Section.Entries)
	{
		Edits.LastLine = Entry.Line + Entry.NumLines - 1;
		FIniEditPlace* Exact = Edits.Keys.Find(FStringView(Entry.Key));
		FIniEditPlace* Place = Exact ? Exact : Edits.Keys.Find(Entry.GetName());
		if (Exact || (Place && Place->Edit->bWithElements))
		{
			Editor.Remove(Entry, Place->Edit->ValuesToKeep.Contains(Entry.Value));
			Place->Line = Edits.LastLine;
		}
	}
}

void AddNewLines(FStringView Section, FIniSectionEdits& Edits, FIniLineEditor& Editor)
{
	// Keys that replace old lines go first, so that a new key at the same place comes after them.
	for (const bool bReplacing : {true, false})
	{
		for (const auto& [Key, Place] : Edits.Keys)
		{
			if ((Place.Line != 0) != bReplacing || Place.Edit->Entries.IsEmpty())
			{
				continue;
			}
			Edits.LastLine = Edits.LastLine ? Edits.LastLine : Editor.AddSection(FString(Section));
			for (const FIniEntry& Entry : Place.Edit->Entries)
			{
				Editor.AddAfter(bReplacing ? Place.Line : Edits.LastLine, Entry.ToString());
			}
		}
	}
}
}

FStatus FIniDocument::Edit(TConstArrayView<FIniEdit> Edits)
{
	TMap<FStringView, FIniSectionEdits> BySection;
	for (const FIniEdit& Change : Edits)
	{
		if (const FStatus Status = CheckEditNames(Change); !Status)
		{
			return Status.WithContext(*Source);
		}
		BySection.FindOrAdd(FStringView(Change.Section)).Keys.Add(FStringView(Change.Key), FIniEditPlace{&Change});
	}

	FIniLineEditor Editor(Text);
	for (const FIniSection& Section : Sections)
	{
		if (FIniSectionEdits* Found = BySection.Find(FStringView(Section.Name)))
		{
			RemoveOldLines(Section, *Found, Editor);
		}
	}
	for (auto& [Section, SectionEdits] : BySection)
	{
		AddNewLines(Section, SectionEdits, Editor);
	}
	Text = Editor.Join();
	Parse();
	return FStatus::Ok();
}
