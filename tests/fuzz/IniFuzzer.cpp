// Any bytes as an INI file: reading, editing and applying them to an object must be safe, and must lose no entry.
#include "Arena.h"
#include "Misc/ConfigCacheIni.h"
#include "ScratchDirectory.h"
#include "UObject/ObjectSystem.h"

/** Every entry but those of one key, as text. */
static FString ListOtherEntries(const FIniDocument& Document, FStringView Key)
{
	FString List;
	for (const FIniSection& Section : Document.GetSections())
	{
		for (const FIniEntry& Entry : Section.Entries)
		{
			List += Entry.GetName() == Key ? FString() : Section.Name + "\n" + Entry.ToString() + "\n";
		}
	}
	return List;
}

/** Sets a key to Value, which must read back as it is and leave the rest alone. */
static void CheckEdit(FIniDocument Document, const FString& Value)
{
	const TArray<FIniSection>& Sections = Document.GetSections();
	const bool bHasEntry = !Sections.IsEmpty() && !Sections.Last().Entries.IsEmpty() && Value.Len() % 2 == 0;
	const FString Section = Sections.IsEmpty() ? "New" : Sections.Last().Name;
	const FString Key(bHasEntry ? Sections.Last().Entries[0].GetName() : "Key");
	const FString Before = ListOtherEntries(Document, Key);
	const FIniEdit Edits[] = {{Section, Key, {FIniEntry(Key, Value)}, true, {}}};
	if (!Document.Edit(Edits))
	{
		return;
	}
	check(ListOtherEntries(Document, Key).Equals(Before));
	const auto IsEdited = [&](const FIniEntry& Entry) { return Entry.Key == Key && Entry.Value.Equals(Value); };
	check(Sections.ContainsByPredicate(
		[&](const FIniSection& Read) { return Read.Entries.ContainsByPredicate(IsEdited); }));
}

static void ApplyToObject(const FString& Text)
{
	static const FScratchDirectory Directory;
	static const FObjectSystem System;
	static UShapes* const Shapes = NewObject<UShapes>();
	UE_SET_LOG_VERBOSITY(LogConfig, NoLogging);

	const FString Path = Directory.Root / "Input.ini";
	FString Contents = "[/Script/Arena.Shapes]\n" + Text;
	TUniquePtr<FArchive>(IFileManager::Get().CreateFileWriter(*Path))->Serialize(Contents.begin(), Contents.Len());
	GConfig->UnloadFile(Path);
	Shapes->LoadConfig(nullptr, *Path);
}

extern "C" int LLVMFuzzerTestOneInput(const uint8* Data, SIZE_T Size)
{
	const TResult<FString> Text = FTextEncoding::Decode(MakeArrayView(Data, static_cast<int32>(Size)), "input");
	if (!Text)
	{
		return 0;
	}
	CheckEdit(FIniDocument(*Text, "input"), *Text);

	ApplyToObject(*Text);
	return 0;
}
