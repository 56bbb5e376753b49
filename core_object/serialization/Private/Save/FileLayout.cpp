#include "Save/GraphSaver.h"

#include "Document/FileContents.h"
#include "ObjectTable.h"
#include "Serialization/SavedFile.h"
#include "UObject/Package.h"

namespace ZConstruct::Detail::Saving
{
class FFileLayout
{
public:
	explicit FFileLayout(FGraphSaver& InSaver)
		: Saver(InSaver)
		, Tables(InSaver.Tables)
	{
		Nodes.SetNum(Saver.Objects.Num() + 1);
	}

	TResult<TArray<uint8>> Write()
	{
		BuildTree();
		for (int32 Index = Nodes.Last().FirstInner; Index != INDEX_NONE; Index = Nodes[Index].Next)
		{
			Place(Index, 1);
		}
		NameReferences();

		constexpr int64 TypicalOverhead = 48;
		Out.Grow(FMath::Min<int64>(Saver.Bodies.Num() + TypicalOverhead * Saver.Queue.Num() + 4096, MaxDocumentSize));
		FDocumentTables::BeginDocument(Out, ExactTypesFlag);
		WritePreamble();
		WriteInners(Keys::Objects, Nodes.Last());
		EndRecord(Out);
		return Tables.FinishDocument(Out);
	}

private:
	/** An object this far below the top is listed at the top again, with "$outer", to keep the file shallow. */
	static constexpr int32 MaxNesting = 16;

	/** One for each of the saver's objects, and a last one for the top level. */
	struct FNode
	{
		int32 Outer = INDEX_NONE;
		int32 FirstInner = INDEX_NONE;
		int32 LastInner = INDEX_NONE;
		int32 Next = INDEX_NONE;

		/** Of the class, among the unnamed objects of its list. INDEX_NONE if the key is its name. */
		int32 Label = INDEX_NONE;
		FName Name;
		bool bIsMovedToTop = false;
		bool bIsListed = false;
	};

	int32 Top() const { return Nodes.Num() - 1; }
	const UObject* ObjectAt(int32 Index) const { return Saver.Objects[Index].Object; }

	void AddToList(int32 List, int32 Index)
	{
		FNode& Owner = Nodes[List];
		(Owner.LastInner == INDEX_NONE ? Owner.FirstInner : Nodes[Owner.LastInner].Next) = Index;
		Owner.LastInner = Index;
		Nodes[Index].Next = INDEX_NONE;
	}

	void BuildTree()
	{
		for (const int32 Index : Saver.Queue)
		{
			const int32* Outer = Saver.Indices.Find(ObjectAt(Index)->GetOuter());
			Nodes[Index].Outer = Outer && Saver.Objects[*Outer].bIsSaved ? *Outer : INDEX_NONE;
			AddToList(Nodes[Index].Outer == INDEX_NONE ? Top() : *Outer, Index);
		}
	}

	static bool CanBeKey(FName Name)
	{
		const FStringView Text = Name.GetPlainNameView();
		return !Name.IsNone() && !Text.StartsWith(LabelPrefix) && !Text.StartsWith('/') && !Text.Contains(".")
			&& !Text.Contains(":");
	}

	/** Objects from different outers meet at the top level, where two may have one name. */
	bool ClaimTopLevelName(const UObject* Object, FName Name)
	{
		const bool bIsGuest = !Saver.Root && Object->GetOuter() != Saver.Package;
		bool bIsTaken = bIsGuest && GObjectTable.Find(Saver.Package, Name);
		if (!bIsTaken)
		{
			TopLevelNames.Add(Name, &bIsTaken);
		}
		return !bIsTaken;
	}

	void ChooseKey(int32 Index)
	{
		FNode& Node = Nodes[Index];
		const UObject* Object = ObjectAt(Index);
		Node.Name = Saver.GetSavedName(Object);
		if (Node.Outer == INDEX_NONE && !Node.Name.IsNone() && !ClaimTopLevelName(Object, Node.Name))
		{
			Node.Name = FName();
		}
		if (Node.bIsMovedToTop || !CanBeKey(Node.Name))
		{
			// Numbering within one list and class keeps a new object from renumbering the rest of the file.
			const int32 List = Node.bIsMovedToTop ? INDEX_NONE : Node.Outer;
			Node.Label = LabelCounts.FindOrAdd({List, Object->GetClass()->GetFName()})++;
		}
	}

	void Place(int32 Index, int32 Depth)
	{
		ChooseKey(Index);
		const FSavedObject& Entry = Saver.Objects[Index];
		bool bIsListed = !Entry.bIsImplied || Entry.BodyEnd > Entry.BodyStart || Nodes[Index].Label != INDEX_NONE;

		int32 Inner = Nodes[Index].FirstInner;
		Nodes[Index].FirstInner = Nodes[Index].LastInner = INDEX_NONE;
		while (Inner != INDEX_NONE)
		{
			const int32 Next = Nodes[Inner].Next;
			Nodes[Inner].bIsMovedToTop = Depth >= MaxNesting;
			if (Nodes[Inner].bIsMovedToTop)
			{
				AddToList(Top(), Inner);
			}
			else if (Place(Inner, Depth + 1); Nodes[Inner].bIsListed)
			{
				AddToList(Index, Inner);
				bIsListed = true;
			}
			Inner = Next;
		}
		Nodes[Index].bIsListed = bIsListed;
	}

	void AppendKey(int32 Index, FString& Text) const
	{
		if (Nodes[Index].Label == INDEX_NONE)
		{
			Nodes[Index].Name.AppendString(Text);
			return;
		}
		Text += LabelPrefix;
		ObjectAt(Index)->GetClass()->GetFName().AppendString(Text);
		Text += '_';
		Text.AppendInt(Nodes[Index].Label);
	}

	FString GetPath(int32 Index) const
	{
		const FNode& Node = Nodes[Index];
		FString Path = Node.Outer == INDEX_NONE || Node.bIsMovedToTop ? FString() : GetPath(Node.Outer) + '.';
		AppendKey(Index, Path);
		return Path;
	}

	void NameReferences()
	{
		for (int32 Index = 0; Index < Saver.Objects.Num(); ++Index)
		{
			const FSavedObject& Entry = Saver.Objects[Index];
			if (Entry.Reference != INDEX_NONE && Entry.Scope == FSavedObject::EScope::Local && Entry.Object->GetOuter())
			{
				Tables.SetName(Entry.Reference, Entry.bIsSaved ? GetPath(Index) : FString("None"));
			}
		}
		for (const TPair<int32, int32>& Soft : Saver.SoftReferences)
		{
			const FSavedObject& Entry = Saver.Objects[Soft.Key];
			Tables.SetName(Soft.Value, Entry.bIsSaved ? GetPath(Soft.Key) : Entry.Object->GetPathName());
		}
	}

	void WritePreamble()
	{
		Tables.PutKey(Out, Keys::Version, EWireType::Int);
		Out.PutVarint(ToZigZag(FSavedFile::Version));
		if (Saver.Root)
		{
			Tables.PutNameMember(Out, Keys::Root, GetPath(Saver.Indices[Saver.Root]));
		}
		if (const FCustomVersionArray& Versions = Saver.Archive.GetCustomVersions().GetAllVersions(); Versions.Num())
		{
			Tables.PutKey(Out, Keys::CustomVersions, EWireType::Record);
			for (const FCustomVersion& Version : Versions)
			{
				Tables.PutKey(Out, Version.Key.ToString(), EWireType::Int);
				Out.PutVarint(ToZigZag(Version.Version));
			}
			EndRecord(Out);
		}
	}

	void WriteInners(FStringView Member, const FNode& Owner)
	{
		Tables.PutKey(Out, Member, EWireType::Record);
		FString Key;
		for (int32 Index = Owner.FirstInner; Index != INDEX_NONE; Index = Nodes[Index].Next)
		{
			Key.Reset();
			AppendKey(Index, Key);
			Tables.PutKey(Out, Key, EWireType::Record);
			WriteIdentity(Index);
			const FSavedObject& Entry = Saver.Objects[Index];
			Out.Append(Saver.Bodies.GetData() + Entry.BodyStart, Entry.BodyEnd - Entry.BodyStart);
			if (Nodes[Index].FirstInner != INDEX_NONE)
			{
				WriteInners(Keys::Inners, Nodes[Index]);
			}
			EndRecord(Out);
		}
		EndRecord(Out);
	}

	void WriteIdentity(int32 Index)
	{
		const FNode& Node = Nodes[Index];
		const UObject* Object = ObjectAt(Index);
		if (!Saver.Objects[Index].bIsImplied)
		{
			FString& ClassPath = ClassPaths.FindOrAdd(Object->GetClass());
			if (ClassPath.IsEmpty())
			{
				ClassPath = Object->GetClass()->GetPathName();
			}
			Tables.PutNameMember(Out, Keys::Class, ClassPath);
			WriteFlags(Node, Object);
		}
		if (Node.Label != INDEX_NONE && !Node.Name.IsNone())
		{
			Tables.PutNameMember(Out, Keys::Name, Node.Name.ToString());
		}
		if (Node.bIsMovedToTop)
		{
			Tables.PutNameMember(Out, Keys::Outer, GetPath(Node.Outer));
		}
	}

	void WriteFlags(const FNode& Node, const UObject* Object)
	{
		const EObjectFlags Implied = Node.Outer == INDEX_NONE && !Node.Name.IsNone() ? AssetFlags : RF_NoFlags;
		FString Text;
		for (const auto& Saved : SavedFlags)
		{
			if (!Saver.Root && Object->HasAnyFlags(Saved.Flag & ~Implied))
			{
				Text += Text.IsEmpty() ? "" : "|";
				Text += Saved.Name;
			}
		}
		if (!Text.IsEmpty())
		{
			Tables.PutNameMember(Out, Keys::Flags, Text);
		}
	}

	FGraphSaver& Saver;
	FDocumentTables& Tables;
	FByteWriter Out;
	TArray<FNode> Nodes;
	TSet<FName> TopLevelNames;
	TMap<TPair<int32, FName>, int32> LabelCounts;
	TMap<const UClass*, FString> ClassPaths;
};

TResult<TArray<uint8>> LayOutFile(FGraphSaver& Saver)
{
	return FFileLayout(Saver).Write();
}
}
