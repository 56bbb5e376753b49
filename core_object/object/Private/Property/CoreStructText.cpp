#include "Property/CoreStructText.h"

#include "Misc/DateTime.h"
#include "Misc/Guid.h"
#include "UObject/FieldPath.h"
#include "UObject/SoftObjectPath.h"

namespace ZConstruct::Detail
{
template <class T>
static bool ReadCoreStruct(const FString& Word, void* Value)
{
	T& Typed = *static_cast<T*>(Value);
	if constexpr (std::is_same_v<T, FSoftObjectPath>)
	{
		return Typed.SetPath(Word);
	}
	else if constexpr (std::is_same_v<T, FTopLevelAssetPath>)
	{
		return Typed.TrySetPath(Word) || Word.IsEmpty() || Word == TEXT("None");
	}
	else if constexpr (std::is_same_v<T, FFieldPath>)
	{
		Typed.Generate(*Word);
		return !Typed.IsPathToFieldEmpty() || Word.IsEmpty() || Word == TEXT("None");
	}
	else
	{
		return T::Parse(Word, Typed);
	}
}

template <class T>
static bool WriteCoreStruct(const void* Value, FString& OutWord)
{
	OutWord = static_cast<const T*>(Value)->ToString();
	T ReadBack;
	return ReadCoreStruct<T>(OutWord, &ReadBack) && ReadBack == *static_cast<const T*>(Value);
}

template <class T>
static constexpr FCoreStructText DescribeCoreStruct(const TCHAR* StructName, const TCHAR* Example)
{
	return {StructName, Example, WriteCoreStruct<T>, ReadCoreStruct<T>};
}

const FCoreStructText* FCoreStructText::Find(const UScriptStruct& Struct)
{
	static constexpr FCoreStructText Forms[] = {
		DescribeCoreStruct<FGuid>(TEXT("Guid"), TEXT("a GUID of 32 hexadecimal digits")),
		DescribeCoreStruct<FDateTime>(TEXT("DateTime"), TEXT("a time such as 2030.12.31-23.59.00")),
		DescribeCoreStruct<FTimespan>(TEXT("Timespan"), TEXT("a duration such as +01:30:00.000")),
		DescribeCoreStruct<FTopLevelAssetPath>(TEXT("TopLevelAssetPath"), TEXT("a path such as /Game/Package.Object")),
		DescribeCoreStruct<FSoftObjectPath>(TEXT("SoftObjectPath"), TEXT("a path such as /Game/Package.Object")),
		DescribeCoreStruct<FSoftObjectPath>(TEXT("SoftClassPath"), TEXT("a path such as /Script/Module.Class")),
		DescribeCoreStruct<FFieldPath>(TEXT("FieldPath"), TEXT("a path such as /Script/Module.Class:Property")),
	};
	if (Struct.GetOuter() != UObject::StaticClass()->GetOuter())
	{
		return nullptr;
	}
	for (const FCoreStructText& Form : Forms)
	{
		if (Struct.GetFName() == Form.StructName)
		{
			return &Form;
		}
	}
	return nullptr;
}
}
