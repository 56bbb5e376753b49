#pragma once

#include "StructUtils/StructView.h"

#include "SharedStruct.generated.h"

/**
 * Shares one value of any reflected struct among its copies, and cannot change it. As a property it keeps the value's
 * objects alive, but the value is not saved: use FInstancedStruct for that.
 */
USTRUCT()
struct ENGINEDATA_API FConstSharedStruct
{
	GENERATED_BODY()

	/** These take what FInstancedStruct's do. */
	template <class... T, class... TArgs>
	static FConstSharedStruct Make(TArgs&&... Args)
	{
		FConstSharedStruct Result;
		Result.Shared = Share<T...>(Forward<TArgs>(Args)...);
		return Result;
	}

	template <class... T, class... TArgs>
	void InitializeAs(TArgs&&... Args)
	{
		Shared = Share<T...>(Forward<TArgs>(Args)...);
	}

	void Reset() { Shared.Reset(); }
	bool IsValid() const { return GetScriptStruct() != nullptr; }
	const UScriptStruct* GetScriptStruct() const { return Shared ? Shared->GetScriptStruct() : nullptr; }
	const uint8* GetMemory() const { return Shared ? Shared->GetMemory() : nullptr; }
	operator FConstStructView() const { return {GetScriptStruct(), GetMemory()}; }

	template <class T>
	const T& Get() const
	{
		return *ZConstruct::Detail::CastStruct<T>(GetScriptStruct(), GetMemory(), true);
	}
	template <class T>
	const T* GetPtr() const
	{
		return ZConstruct::Detail::CastStruct<T>(GetScriptStruct(), GetMemory(), false);
	}

	/** Whether both share one value. CompareStructValues says whether theirs are equal. */
	bool operator==(const FConstSharedStruct& Other) const { return GetMemory() == Other.GetMemory(); }
	bool CompareStructValues(const FConstSharedStruct& Other, uint32 PortFlags = 0) const
	{
		return Shared && Other.Shared ? Shared->Identical(Other.Shared.Get(), PortFlags) : *this == Other;
	}

	void AddStructReferencedObjects(FReferenceCollector& Collector)
	{
		if (Shared)
		{
			Shared->AddStructReferencedObjects(Collector);
		}
	}

private:
	template <class... T, class... TArgs>
	static TSharedPtr<FInstancedStruct> Share(TArgs&&... Args)
	{
		if constexpr (sizeof...(T) == 0 && requires { FInstancedStruct().InitializeAs(Args...); })
		{
			const TSharedPtr<FInstancedStruct> Made = MakeShared<FInstancedStruct>();
			Made->InitializeAs(Args...);
			return Made;
		}
		else
		{
			return MakeShared<FInstancedStruct>(FInstancedStruct::Make<T...>(Forward<TArgs>(Args)...));
		}
	}

	TSharedPtr<FInstancedStruct> Shared;
};

/** An FConstSharedStruct that can change the value, for all who share it. */
USTRUCT()
struct ENGINEDATA_API FSharedStruct : public FConstSharedStruct
{
	GENERATED_BODY()

	template <class... T, class... TArgs>
	static FSharedStruct Make(TArgs&&... Args)
	{
		FSharedStruct Result;
		Result.InitializeAs<T...>(Forward<TArgs>(Args)...);
		return Result;
	}

	uint8* GetMemory() const { return const_cast<uint8*>(FConstSharedStruct::GetMemory()); }
	operator FStructView() const { return {GetScriptStruct(), GetMemory()}; }

	template <class T>
	T& Get() const
	{
		return const_cast<T&>(FConstSharedStruct::Get<T>());
	}
	template <class T>
	T* GetPtr() const
	{
		return const_cast<T*>(FConstSharedStruct::GetPtr<T>());
	}
};

template <>
struct TStructOpsTypeTraits<FConstSharedStruct> : TStructOpsTypeTraitsBase2<FConstSharedStruct>
{
	enum
	{
		WithIdenticalViaEquality = true,
		WithAddStructReferencedObjects = true,
	};
};

template <>
struct TStructOpsTypeTraits<FSharedStruct> : TStructOpsTypeTraits<FConstSharedStruct>
{
};
