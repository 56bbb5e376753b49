#pragma once

#include <string_view>

/** A mistake, and the one diagnostic that it must give. */
struct FDiagnosticCase
{
	/** The number of the hazard that it shows, or 0. */
	int Hazard;
	std::string_view Name;

	/** Part of the message or its notes. */
	std::string_view Says;

	/**
	 * The header after its generated include, with a backquote before the place that is blamed. "class:" and "struct:"
	 * put the rest in a public section of a UCLASS or USTRUCT, and "file:" makes it the whole file.
	 */
	std::string_view Source;
};

// clang-format off
inline constexpr FDiagnosticCase DiagnosticCases[] = {
	{1, "unknown-type", "FMissing", "struct: UPROPERTY() `FMissing Value;"},
	{1, "unknown-type", "FMissing", "struct: UPROPERTY() TArray<`FMissing> Values;"},
	{1, "unknown-type", "FMissing", "struct: typedef `FMissing FAlias; UPROPERTY() FAlias Value;"},
	{1, "unknown-type", "FMissing", "class: UFUNCTION() void Take(`FMissing Value);"},
	{1, "unknown-type", "AMissing", "class: UFUNCTION() void Take(`AMissing* Value);"},
	{1, "unknown-type", "incomplete", "struct: UPROPERTY() struct FLater `Value;"},
	{0, "missing-header", "Nowhere.h", "file:#include `\"Nowhere.h\"\n#include \"Case.generated.h\"\nUENUM() enum class EOne { A };"},
	{0, "compile-error", "expected ';'", "struct: UPROPERTY() int32 Value = 1`\nUPROPERTY() int32 Other;"},

	{3, "stray-marker", "no declaration", "`UCLASS()"},
	{3, "stray-marker", "no declaration", "`UCLASS() class ULater;\nclass UOther {};"},
	{3, "stray-marker", "no declaration", "USTRUCT() struct FOne { GENERATED_BODY() `UPROPERTY() };\nstruct FTwo { int Value; };"},
	{3, "stray-marker", "no declaration", "class: `UPROPERTY() UPROPERTY() int32 Value;"},
	{3, "stray-marker", "second GENERATED_BODY", "class: `GENERATED_BODY()"},
	{3, "wrong-marker", "not static", "class: `UPROPERTY() static int32 Value;"},
	{3, "wrong-marker", "not static", "`UPROPERTY() TArray<int32> Global;"},
	{3, "wrong-marker", "member variable", "class: `UPROPERTY() void Run();"},
	{3, "wrong-marker", "member function", "class: `UFUNCTION() int32 Value;"},
	{3, "wrong-marker", "member function", "`UFUNCTION() void Free();"},
	{3, "wrong-marker", "ordinary name", "class: `UFUNCTION() bool operator==(int32) const;"},
	{3, "wrong-marker", "enum", "`UENUM() struct FNot {};"},
	{3, "wrong-marker", "no named enum", "`UENUM() namespace ENot {}"},
	{3, "wrong-marker", "DECLARE_DYNAMIC_", "`UDELEGATE() class FNot {};"},
	{0, "ignored-marker", "enumerator of a UENUM", "enum class EPlain { A `UMETA(Hidden) };"},
	{0, "multiple-declarators", "its own", "struct: UPROPERTY() int32 First, `Second;"},
	{0, "marker-in-macro", "inside a macro", "#define FIELD(Name) `UPROPERTY() int32 Name;"},
	{0, "marker-in-macro", "inside a macro", "#define FIELD(Name) \\\r\n`UPROPERTY() int32 Name;"},
	{0, "missing-body", "GENERATED_BODY()", "USTRUCT() struct `FBare {};"},
	{0, "missing-marker", "UINTERFACE() class UBare", "class `IBare { GENERATED_BODY() };"},
	{0, "missing-marker", "put UCLASS()", "class `UBare : public UObject { GENERATED_BODY() };"},
	{0, "unreflected-owner", "not reflected", "struct FPlain { `UPROPERTY() int32 Value; };"},
	{0, "compiler-condition", "compiler", "struct:\n#ifdef __clang__\nUPROPERTY() int32 `Value;\n#endif"},

	{0, "generated-include", "Case.generated.h", "file:USTRUCT() struct `FOne { GENERATED_BODY() };"},
	{0, "generated-include", "write #include \"Case.generated.h\"", "file:`#include \"Copied.generated.h\"\nUSTRUCT() struct FOne { GENERATED_BODY() };"},
	{0, "generated-include", "last include", "`#include \"Neighbour.h\"\nUSTRUCT() struct FOne { GENERATED_BODY() };"},

	{6, "unsupported-declaration", "a union", "`USTRUCT() union FBoth { GENERATED_BODY() UPROPERTY() int32 A; float B; };"},
	{6, "unsupported-declaration", "without a name", "`USTRUCT() struct { int32 A; } Value;"},
	{6, "unsupported-declaration", "without a name", "`UENUM() enum { A, B };"},
	{6, "unsupported-declaration", "a template", "`USTRUCT() template <class T> struct TBox2 { GENERATED_BODY() UPROPERTY() T Value; };"},
	{6, "unsupported-declaration", "a template", "template <class T> `UCLASS() class UBox : public UObject { GENERATED_BODY() };"},
	{6, "unsupported-declaration", "a template", "class: `UFUNCTION() template <class T> void Take(T Value);"},
	{6, "unsupported-declaration", "variadic", "class: UFUNCTION() void `Print(int32 Count, ...);"},
	{6, "inaccessible-type", "not public", "class FOuter { UENUM() enum class `EHidden { A }; };"},
	{6, "inaccessible-type", "without a name", "namespace { USTRUCT() struct `FLocal { GENERATED_BODY() }; }"},
	{6, "unsupported-type", "TArray<bool>", "file:#include <vector>\n#include \"Case.generated.h\"\nUSTRUCT() struct FOne { GENERATED_BODY() UPROPERTY() TArray<std::vector<bool>> `Bits; };"},
	{6, "unsupported-type", "TObjectPtr", "struct: UPROPERTY() TSharedPtr<int32> `Value;"},
	{6, "unsupported-type", "DECLARE_DYNAMIC_", "struct: DECLARE_DELEGATE(FNative); UPROPERTY() FNative `Value;"},
	{6, "unsupported-type", "use FString", "struct: UPROPERTY() const char* `Value;"},
	{6, "unsupported-type", "long double", "struct: UPROPERTY() long double `Value;"},
	{6, "unsupported-type", "reference", "struct: UPROPERTY() int32& `Value;"},
	{6, "unsupported-type", "const", "struct: UPROPERTY() const int32 `Value = 1;"},
	{6, "unsupported-type", "one bit", "struct: UPROPERTY() uint8 `Value : 3;"},
	{6, "unsupported-type", "one dimension", "struct: UPROPERTY() int32 `Value[2][2];"},
	{6, "unsupported-type", "allocator", "struct: UPROPERTY() TArray<int32, TInlineAllocator<4>> `Value;"},
	{6, "unsupported-type", "union", "struct: union FBoth { int32 A; }; UPROPERTY() FBoth `Value;"},
	{6, "unsupported-type", "deduced", "class: UFUNCTION() auto `Get();"},
	{6, "unsupported-type", "not an object", "struct: UPROPERTY() FCase* `Next;"},
	{6, "unsupported-type", "never held by value", "class: UFUNCTION() void Take(const UCase& `Other);"},
	{6, "unsupported-type", "TScriptInterface<IUse>", "UINTERFACE() class UUse : public UInterface { GENERATED_BODY() };\nclass IUse { GENERATED_BODY() };\nUSTRUCT() struct FOne { GENERATED_BODY() UPROPERTY() IUse* `Value; };"},
	{6, "unsupported-type", "volatile", "struct: UPROPERTY() volatile int32 `Value;"},
	{6, "unsupported-type", "does not know", "template <class T> struct TPile { T Top; };\nUSTRUCT() struct FOne { GENERATED_BODY() UPROPERTY() TPile<int32> `Value; };"},
	{6, "unsupported-type", "const elements", "struct: UPROPERTY() TOptional<const int32> `Value;"},
	{6, "unreflected-type", "USTRUCT()", "struct: struct FPlain {}; UPROPERTY() TMap<FName, FPlain> `Value;"},
	{6, "unreflected-type", "UENUM()", "struct: enum class EPlain { A }; UPROPERTY() EPlain `Value;"},
	{6, "unreflected-type", "UCLASS()", "struct: class UPlain : public UObject {}; UPROPERTY() UPlain* `Value;"},
	{0, "unreflected-type", "Within", "UCLASS(`Within = Nothing) class UOne : public UObject { GENERATED_BODY() };"},
	{0, "unknown-class", "by name at run time", "struct: UPROPERTY() TObjectPtr<class UTexture2D> `Icon;"},

	{9, "unknown-specifier", "did you mean 'EditAnywhere'?", "struct: UPROPERTY(`EditAnywere) int32 Value;"},
	{9, "unknown-specifier", "belongs in UFUNCTION", "struct: UPROPERTY(`Reliable) int32 Value;"},
	{9, "unknown-specifier", "meta = (ClampMin", "struct: UPROPERTY(`ClampMin = 0) int32 Value;"},
	{9, "unknown-specifier", "did you mean 'ref'?", "DECLARE_DYNAMIC_DELEGATE_OneParam(FOn, UPARAM(`reff) int32&, Value);"},
	{9, "specifier-syntax", "comma", "struct: UPROPERTY(EditAnywhere `Transient) int32 Value;"},
	{9, "specifier-syntax", "comma", "struct: UPROPERTY(Category = \"A\" `Transient) int32 Value;"},
	{9, "specifier-syntax", "comma", "struct: UPROPERTY(Category = Stats `Transient) int32 Value;"},
	{9, "specifier-syntax", "brackets", "struct: UPROPERTY(`meta = ClampMin) int32 Value;"},
	{9, "specifier-syntax", "nothing after", "struct: UPROPERTY(`Category =) int32 Value;"},
	{9, "specifier-syntax", "expected a name", "struct: UPROPERTY(`1) int32 Value;"},
	{9, "specifier-value", "needs a value", "class: UPROPERTY(`ReplicatedUsing) int32 Value;"},
	{9, "specifier-value", "takes no value", "struct: UPROPERTY(`Transient = false) int32 Value;"},
	{9, "specifier-value", "needs a name", "UCLASS(`Config = \"My Game\") class UOne : public UObject { GENERATED_BODY() };"},
	{0, "conflicting-specifiers", "EditAnywhere", "struct: UPROPERTY(EditAnywhere, `VisibleAnywhere) int32 Value;"},
	{0, "unsupported-specifier", "Instanced", "class: UPROPERTY(`EditInline) UObject* Value;"},
	{0, "misplaced-specifier", "object pointer", "class: UPROPERTY(`Instanced) int32 Value;"},
	{0, "misplaced-specifier", "multicast", "class: UPROPERTY(`BlueprintAssignable) int32 Value;"},
	{0, "misplaced-specifier", "as a whole", "struct: UPROPERTY(`Replicated) int32 Value;"},
	{0, "misplaced-specifier", "Server, Client", "class: UFUNCTION(`Reliable) void Run();"},
	{0, "misplaced-specifier", "C array", "class: UPROPERTY(`Getter) int32 Value[2]; int32 GetValue() const;"},
	{0, "misplaced-member", "static function", "struct: UFUNCTION() void `Run();"},
	{0, "misplaced-member", "no properties", "UINTERFACE() class UUse : public UInterface { GENERATED_BODY() };\nclass IUse { GENERATED_BODY() UPROPERTY() int32 `Value; };"},
	{0, "unknown-function", "did you mean 'OnRep_Value'?", "class: UPROPERTY(`ReplicatedUsing = OnRep_Valu) int32 Value; UFUNCTION() void OnRep_Value();"},
	{0, "unknown-function", "GetValue", "class: UPROPERTY(`Getter) int32 Value;"},
	{0, "unknown-function", "DECLARE_FUNCTION", "class: UFUNCTION(`CustomThunk) void Run();"},

	{0, "invalid-event", "Run_Implementation", "class: UFUNCTION(BlueprintNativeEvent) void `Run() {}"},
	{0, "invalid-event", "static", "class: UFUNCTION(BlueprintImplementableEvent) static void `Run();"},
	{0, "invalid-event", "reference", "class: UFUNCTION(BlueprintNativeEvent) const FString& `Get();"},
	{0, "invalid-event", "not yet declared", "class: UENUM() enum class EMode { A }; UFUNCTION(BlueprintNativeEvent) void Run(EMode `Mode);"},
	{0, "invalid-rpc", "returns a value", "class: UFUNCTION(Server, Reliable) int32 `Ask();"},
	{0, "invalid-rpc", "out parameter", "class: UFUNCTION(Client) void Ask(int32& `Answer);"},
	{0, "invalid-rpc", "no connection", "UINTERFACE() class UUse : public UInterface { GENERATED_BODY() };\nclass IUse { GENERATED_BODY() UFUNCTION(Server) void `Ask(); };"},

	{0, "invalid-base", "UObject", "UCLASS() class `UOrphan { GENERATED_BODY() };"},
	{0, "invalid-base", "public UObject", "UCLASS() class UShy : `UObject { GENERATED_BODY() };"},
	{0, "invalid-base", "not reflected", "class UPlain : public UObject {};\nUCLASS() class UOne : `public UPlain { GENERATED_BODY() };"},
	{0, "invalid-base", "use UCLASS", "USTRUCT() struct FOne : `UObject { GENERATED_BODY() };"},
	{0, "invalid-base", "UInterface", "UINTERFACE() class `UUse : public UObject { GENERATED_BODY() };\nclass IUse { GENERATED_BODY() };"},
	{0, "invalid-base", "the U class of an interface", "UINTERFACE() class UUse : public UInterface { GENERATED_BODY() };\nclass IUse { GENERATED_BODY() };\nUCLASS() class UOne : `public UUse { GENERATED_BODY() };"},
	{0, "invalid-base", "different parents", "UINTERFACE() class UUse : public UInterface { GENERATED_BODY() };\nclass IUse { GENERATED_BODY() };\nUINTERFACE() class UMore : public UInterface { GENERATED_BODY() };\nclass `IMore : public IUse { GENERATED_BODY() };"},
	{0, "incomplete-interface", "pair", "UINTERFACE() class `UUse : public UInterface { GENERATED_BODY() };"},
	{22, "base-offset", "put it first", "struct FFirst { virtual ~FFirst(); };\nUCLASS() class UOne : public FFirst, `public UObject { GENERATED_BODY() };"},
	{22, "base-offset", "virtual", "UCLASS() class UOne : `public virtual UObject { GENERATED_BODY() };"},
	{22, "base-offset", "virtual destructor", "USTRUCT() struct FBase { GENERATED_BODY() int32 A; };\nUSTRUCT() struct FOne : `FBase { GENERATED_BODY() virtual void Run(); };"},
	{22, "base-offset", "one reflected type", "USTRUCT() struct FOne : FVector, `FGuid { GENERATED_BODY() };"},
	{0, "abstract-class", "UCLASS(Abstract)", "UCLASS() class `UOne : public UObject { GENERATED_BODY() virtual void Run() = 0; };"},
	{0, "missing-constructor", "FObjectInitializer", "UCLASS() class `UOne : public UObject { GENERATED_BODY() UOne(int32 Size); };"},
	{0, "missing-constructor", "public", "USTRUCT() struct `FOne { GENERATED_BODY() FOne(int32 Size); };"},
	{0, "missing-constructor", "leaves a class private", "UCLASS() class UOne : public UObject { GENERATED_BODY() UOne(); };\nUCLASS() class `UTwo : public UOne { GENERATED_BODY() };"},

	{21, "duplicate-name", "'b::UItem' and 'a::UItem'", "namespace a { UCLASS() class UItem : public UObject { GENERATED_BODY() }; }\nnamespace b { UCLASS() class `UItem : public UObject { GENERATED_BODY() }; }"},
	{21, "duplicate-name", "ReflectedName", "UCLASS() class UItem : public UObject { GENERATED_BODY() };\nUSTRUCT() struct `FItem { GENERATED_BODY() };"},
	{0, "duplicate-name", "letter case", "struct: UPROPERTY() int32 Id; UPROPERTY() int32 `ID;"},
	{0, "duplicate-name", "overloads", "class: UFUNCTION() void Run(); UFUNCTION() void `Run(int32 Times);"},
	{0, "duplicate-name", "hides a property", "USTRUCT() struct FBase { GENERATED_BODY() UPROPERTY() int32 A; };\nUSTRUCT() struct FOne : FBase { GENERATED_BODY() UPROPERTY() int32 `A; };"},
	{0, "duplicate-name", "a property of 'FTop'", "USTRUCT() struct FTop { GENERATED_BODY() UPROPERTY() int32 Id; };\nUSTRUCT() struct FBase : FTop { GENERATED_BODY() };\nUSTRUCT() struct FOne : FBase { GENERATED_BODY() UPROPERTY() int32 `ID; };"},

	{27, "untracked-pointer", "add UPROPERTY()", "class: UObject* `Target = nullptr;"},
	{27, "untracked-pointer", "TWeakObjectPtr<AEnemy>", "struct: TMap<FName, TArray<TObjectPtr<class AEnemy>>> `Targets;"},
	{27, "untracked-pointer", "UObject", "class: struct FInner { UObject* Pointers[2]; }; struct FOuter : FInner {}; TOptional<FOuter> `Value;"},
	{27, "untracked-pointer", "add UPROPERTY()", "class: USTRUCT() struct FBag {\nGENERATED_BODY() UPROPERTY() TArray<UObject*> Items; }; FBag `Bag;"},
	{27, "untracked-pointer", "TStrongObjectPtr", "class: static UCase* `Instance;"},
	{27, "untracked-pointer", "the base 'FHolder'", "struct FHolder { UObject* Held; };\nUCLASS() class UOne : public UObject, `public FHolder { GENERATED_BODY() };"},
};
// clang-format on
