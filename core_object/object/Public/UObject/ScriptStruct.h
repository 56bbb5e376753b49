#pragma once

#include "Math/Interval.h"
#include "Math/MathFwd.h"
#include "UObject/IntrinsicTypes.h"
#include "UObject/Struct.h"
#include "UObject/StructOps.h"

/** Describes a USTRUCT, and creates, copies and compares its values without their C++ type. */
class COREUOBJECT_API UScriptStruct : public UStruct
{
	ZC_CLASS_BODY(UScriptStruct, UStruct, )

public:
	using ICppStructOps = const FCppStructOps;

	const FCppStructOps* GetCppStructOps() const { return Ops; }

	/** The qualified C++ name, with its F. */
	FString GetStructCPPName() const { return CppName; }

	void InitializeStruct(void* Dest, int32 ArrayDim = 1) const override;
	void DestroyStruct(void* Dest, int32 ArrayDim = 1) const override;
	void InitializeDefaultValue(uint8* Dest) const { InitializeStruct(Dest); }

	/** Returns constructed values to their defaults. */
	void ClearScriptStruct(void* Dest, int32 ArrayDim = 1) const;

	/** Assigns to constructed values. Ends the program, naming the struct, if it cannot be copied. */
	void CopyScriptStruct(void* Dest, const void* Source, int32 ArrayDim = 1) const;

	/** By the struct's Identical or == if its traits say so, else property by property. */
	bool CompareScriptStruct(const void* A, const void* B, uint32 PortFlags) const;

	/** Ends the program, naming the struct, if it has no GetTypeHash. */
	uint32 GetStructTypeHash(const void* Value) const;

	/** Appends "(A=1,B=2)", leaving out what equals Defaults if that is given. */
	void ExportText(FString& Out, const void* Value, const void* Defaults, UObject* Owner, int32 PortFlags,
		UObject* ExportRootScope, bool bAllowNativeOverride = true) const;

	/** Returns where the text of the value ended, or null after writing the reason to Errors. */
	const TCHAR* ImportText(const TCHAR* Buffer, void* Value, UObject* Owner, int32 PortFlags, FOutputDevice* Errors,
		const FString& StructName, bool bAllowNativeOverride = true) const;

	/** Saves or loads a value: with its own Serialize if its traits say so, else as tagged properties. */
	void SerializeItem(FArchive& Archive, void* Value, const void* Defaults = nullptr) const;

	EStructFlags StructFlags = STRUCT_NoFlags;

protected:
	void Link() override;

private:
	friend struct ZConstruct::Detail::FTypeBuilder;

	const FCppStructOps* Ops = nullptr;
	const char* CppName = "";
};

/** TBaseStructure<T>::Get() describes any reflected struct, including core ones such as FVector. */
template <class T>
struct TBaseStructure
{
	static UScriptStruct* Get() { return T::StaticStruct(); }
};

struct FDateTime;
struct FDirectoryPath;
struct FFieldPath;
struct FFilePath;
struct FGuid;
struct FPrimaryAssetId;
struct FPrimaryAssetType;
struct FSoftClassPath;
struct FSoftObjectPath;
struct FTimespan;
struct FTopLevelAssetPath;

#define ZC_DECLARE_BASE_STRUCTURE(Type) \
	template <> \
	struct TBaseStructure<Type> \
	{ \
		static UScriptStruct* Get() \
		{ \
			return Z_Construct_UScriptStruct_##Type(); \
		} \
	};
ZC_INTRINSIC_STRUCTS(ZC_DECLARE_BASE_STRUCTURE)

template <class T>
UScriptStruct* StaticStruct()
{
	return TBaseStructure<T>::Get();
}
