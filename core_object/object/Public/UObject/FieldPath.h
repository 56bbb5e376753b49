#pragma once

#include "UObject/Property.h"

/**
 * Names a member or parameter as "/Script/Inventory.Item:Title", and finds it whenever its type exists. A container's
 * element stands for the container. As a UPROPERTY it is a struct.
 */
struct FFieldPath
{
	FFieldPath() = default;
	FFieldPath(const FField* Field)
		: OwnerPath(Field ? Field->GetOwnerUObject()->GetPathName() : FString())
		, Name(Field ? Field->GetFName() : FName())
	{
	}

	/** From what ToString gives. Any other text leaves it empty. */
	void Generate(const TCHAR* Path)
	{
		const FStringView Text(Path);
		int32 End = Text.Len() - 1;
		while (End > 0 && Text[End] != ':' && Text[End] != '.')
		{
			--End;
		}
		OwnerPath = End > 0 ? FString(Text.Left(End)) : FString();
		Name = End > 0 ? FName(Text.RightChop(End + 1)) : FName();
	}

	FString ToString() const { return IsPathToFieldEmpty() ? FString() : OwnerPath + TEXT(":") + Name.ToString(); }
	bool IsPathToFieldEmpty() const { return Name.IsNone(); }
	void Reset() { *this = FFieldPath(); }

	/** The field if it exists and is of that class. */
	FField* GetTyped(const FFieldClass* Class) const
	{
		const UStruct* Owner = IsPathToFieldEmpty() ? nullptr : FindObject<UStruct>(nullptr, OwnerPath);
		FField* Field = Owner ? Owner->FindPropertyByName(Name) : nullptr;
		return Field && Field->IsA(Class) ? Field : nullptr;
	}

	bool operator==(const FFieldPath& Other) const = default;
	friend uint32 GetTypeHash(const FFieldPath& Path)
	{
		return HashCombine(GetTypeHash(Path.OwnerPath), GetTypeHash(Path.Name));
	}

private:
	friend struct ZConstruct::Detail::FIntrinsicAccess;

	FString OwnerPath;
	FName Name;
};

/** An FFieldPath for a T. It gives null for a field of another class. */
template <class T>
struct TFieldPath : FFieldPath
{
	TFieldPath() = default;
	TFieldPath(const T* Field)
		: FFieldPath(Field)
	{
	}
	TFieldPath(std::nullptr_t) {}
	explicit TFieldPath(const FString& Path) { Generate(*Path); }

	T* Get() const { return static_cast<T*>(GetTyped(T::StaticClass())); }
	T* operator*() const { return Get(); }
	T* operator->() const { return Get(); }
};
