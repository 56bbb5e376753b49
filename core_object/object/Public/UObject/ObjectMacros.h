#pragma once

#include "UObject/ObjectFlags.h"
#include "UObject/ObjectFwd.h"

// The markers mean nothing to the compiler. zht finds them and pairs each with its declaration by position.
#define UCLASS(...)
#define USTRUCT(...)
#define UENUM(...)
#define UINTERFACE(...)
#define UPROPERTY(...)
#define UFUNCTION(...)
#define UDELEGATE(...)
#define UPARAM(...)
#define UMETA(...)

// X.generated.h sets CURRENT_FILE_ID and defines <id>_<line>_GENERATED_BODY for each body in X.h.
#define ZC_BODY_NAME_INNER(File, Line) File##_##Line##_GENERATED_BODY
#define ZC_BODY_NAME(File, Line) ZC_BODY_NAME_INNER(File, Line)
#define GENERATED_BODY(...) ZC_BODY_NAME(CURRENT_FILE_ID, __LINE__)
#define GENERATED_UCLASS_BODY(...) GENERATED_BODY()
#define GENERATED_USTRUCT_BODY(...) GENERATED_BODY()
#define GENERATED_UINTERFACE_BODY(...) GENERATED_BODY()
#define GENERATED_IINTERFACE_BODY(...) GENERATED_BODY()

/** Generated code is compiled in files of its own, so including this by name adds nothing. */
#define UE_INLINE_GENERATED_CPP_BY_NAME(Name) "UObject/ObjectMacros.h"

/** A body for a virtual function that every concrete subclass must override. An abstract UCLASS keeps its CDO. */
#define PURE_VIRTUAL(Function, ...) \
	{ \
		::ZConstruct::Detail::PureVirtualCalled(#Function); \
		__VA_ARGS__ \
	}

/** The name of a member or function as an FName. It does not compile if there is no such member. */
#define GET_MEMBER_NAME_CHECKED(Type, Member) ((void)sizeof(decltype(((Type*)nullptr)->Member)), FName(#Member))
#define GET_MEMBER_NAME_STRING_CHECKED(Type, Member) ((void)sizeof(decltype(((Type*)nullptr)->Member)), #Member)
#define GET_FUNCTION_NAME_CHECKED(Type, Function) ((void)sizeof(&Type::Function), FName(#Function))
#define GET_FUNCTION_NAME_STRING_CHECKED(Type, Function) ((void)sizeof(&Type::Function), #Function)

namespace ZConstruct::Detail
{
struct FClassTable;
struct FStructTable;

/** The Register phase for one class. Outside that phase it first processes the modules that have been collected. */
COREUOBJECT_API UClass* RegisterClass(const FClassTable& Table);
COREUOBJECT_API UScriptStruct* ConstructStruct(const FStructTable& Table);
[[noreturn]] COREUOBJECT_API void PureVirtualCalled(const char* Function);
}

// The rest is what generated bodies are made of. Each leaves the access public, and the generated body restores it.
// Z_Tables is defined in the generated source. Being nested, it may name private members.

#define ZC_CLASS_MEMBERS(Type, Api) \
public: \
	using ThisClass = Type; \
	struct ZC_NOT_EXPORTED Z_Tables; \
	static Api const ::ZConstruct::Detail::FClassTable Z_Table; \
	static Api UClass* Z_Class; \
	static UClass* StaticClass() \
	{ \
		return LIKELY(Z_Class) ? Z_Class : ::ZConstruct::Detail::RegisterClass(Z_Table); \
	}

#define ZC_CLASS_BODY(Type, Parent, Api) \
	ZC_CLASS_MEMBERS(Type, Api) \
	using Super = Parent; \
	static constexpr int32 Z_Depth = Super::Z_Depth + 1;

#define ZC_STRUCT_BODY(Type, Api) \
public: \
	using Z_Struct = Type; \
	struct ZC_NOT_EXPORTED Z_Tables; \
	static Api const ::ZConstruct::Detail::FStructTable Z_Table; \
	static Api UScriptStruct* Z_ScriptStruct; \
	static UScriptStruct* StaticStruct() \
	{ \
		return LIKELY(Z_ScriptStruct) ? Z_ScriptStruct : ::ZConstruct::Detail::ConstructStruct(Z_Table); \
	}

#define ZC_INTERFACE_MEMBERS(Type, ClassType) \
public: \
	using ThisClass = Type; \
	using UClassType = ClassType; \
	struct ZC_NOT_EXPORTED Z_Tables;

/** For an interface that has no parent. */
#define ZC_INTERFACE_BODY(Type, ClassType) \
	ZC_INTERFACE_MEMBERS(Type, ClassType) \
	virtual UObject* _getUObject() const \
	{ \
		return nullptr; \
	}

/** For a class that inherits an interface directly: lets Cast find the object from the interface. */
#define ZC_IMPLEMENTS_INTERFACES(Type) \
public: \
	UObject* _getUObject() const override \
	{ \
		return const_cast<Type*>(this); \
	}
