#include "scan/ClassFacts.h"

#include "scan/LightFields.h"

#include <algorithm>

namespace Zht
{
namespace
{
EConstructor ClassifyConstructor(CXCursor Constructor)
{
	if (clang_CXXMethod_isDeleted(Constructor))
	{
		return EConstructor::Unusable;
	}
	const int Count = clang_Cursor_getNumArguments(Constructor);
	const CXType First = clang_getArgType(clang_getCursorType(Constructor), 0);
	if (Count >= 1 && GetName(GetDeclaration(StripReference(First))) == "FObjectInitializer"
		&& (Count == 1 || clang_CXXConstructor_isConvertingConstructor(Constructor)
			|| clang_CXXConstructor_isDefaultConstructor(Constructor)))
	{
		return EConstructor::Initializer;
	}
	return clang_CXXConstructor_isDefaultConstructor(Constructor) ? EConstructor::Default : EConstructor::Unusable;
}

void NoteConstructor(CXCursor Constructor, FClassFacts& Class)
{
	if (!Class.bDeclaresConstructor)
	{
		Class.bDeclaresConstructor = true;
		Class.Constructor = EConstructor::Unusable;
	}
	if (const EConstructor Kind = ClassifyConstructor(Constructor); Kind > Class.Constructor)
	{
		Class.Constructor = Kind;
		Class.bPrivateConstructor = clang_getCXXAccessSpecifier(Constructor) == CX_CXXPrivate;
	}
}

/** These either do not keep an object's address, or tell the collector about it. */
bool IsSafeHolder(std::string_view Name)
{
	constexpr std::string_view Parts[] = {
		"Weak", "TStrongObjectPtr", "Soft", "ObjectKey", "Delegate", "TFunction", "TUniqueFunction"};
	return (Name.starts_with('T') || Name.starts_with('F'))
		&& std::any_of(
			std::begin(Parts), std::end(Parts), [Name](std::string_view Part) { return Contains(Name, Part); });
}

bool IsOwnedByRuntime(CXCursor Record)
{
	CXFile File = nullptr;
	clang_getExpansionLocation(clang_getCursorLocation(Record), &File, nullptr, nullptr, nullptr);
	const std::string Path = Take(clang_getFileName(File));
	return Contains(Path, "/UObject/") || Contains(Path, "/Templates/") || Contains(Path, "/Delegates/");
}
}

const FClassFacts& FClassInspector::Inspect(CXCursor Record)
{
	const CXCursor Definition = clang_getCursorDefinition(Record);
	const auto [Entry, bNew] = Facts.try_emplace(Definition.data[0]);
	FClassFacts& Class = Entry->second;
	if (!bNew || clang_Cursor_isNull(Definition))
	{
		return Class;
	}
	const std::string Name = GetName(Definition);
	Class.bObject = Name == "UObject";
	Class.bReportsReferences = Name == "FGCObject";

	// An instantiated template has no members to visit, but its pattern does.
	std::vector<CXCursor> Members = GetChildren(Definition);
	if (const CXCursor Pattern = clang_getSpecializedCursorTemplate(Definition);
		Members.empty() && !clang_Cursor_isNull(Pattern))
	{
		Members = GetChildren(Pattern);
	}
	for (const CXCursor Member : Members)
	{
		switch (Member.kind)
		{
		case CXCursor_CXXBaseSpecifier: Class.Bases.push_back(Member); break;
		case CXCursor_VarDecl: Class.Variables.push_back(Member); break;
		case CXCursor_Constructor: NoteConstructor(Member, Class); break;
		case CXCursor_TypeAliasDecl: Class.bNativeInterface |= GetName(Member) == "UClassType"; break;
		case CXCursor_FunctionTemplate: Class.Methods.push_back(GetName(Member)); break;
		case CXCursor_Destructor: Class.bDeclaresDestructor = true; [[fallthrough]];
		case CXCursor_CXXMethod:
			Class.Methods.push_back(GetName(Member));
			Class.bPolymorphic |= clang_CXXMethod_isVirtual(Member) != 0;
			Class.bReportsReferences |= Class.Methods.back().ends_with("ReferencedObjects");
			Class.bReferenceHook |= Class.Methods.back() == "AddReferencedObjects" && clang_CXXMethod_isStatic(Member);
			break;
		default: break;
		}
	}
	for (const CXCursor& Base : Class.Bases)
	{
		const CXCursor BaseRecord = GetDeclaration(clang_getCursorType(Base));
		const FClassFacts& Parent = Inspect(BaseRecord);
		Class.bObject |= Parent.bObject;
		Class.bPolymorphic |= Parent.bPolymorphic || clang_isVirtualBase(Base);
		Class.bReportsReferences |= GetName(BaseRecord) == "FGCObject";
		if (!Class.bDeclaresConstructor && Parent.bObject)
		{
			Class.Constructor = Parent.Constructor;
		}
	}
	return Class;
}

bool FClassInspector::IsObjectOrInterface(CXCursor Record)
{
	if (!IsRecord(Record))
	{
		return false;
	}
	const FClassFacts& Class = Inspect(Record);
	return IsDefined(Record) ? Class.bObject || Class.bNativeInterface : HasObjectPrefix(GetName(Record));
}

std::string FClassInspector::FindHeldObject(CXType Type)
{
	Type = GetPlainType(Type);
	if (Type.kind == CXType_ConstantArray)
	{
		return FindHeldObject(clang_getArrayElementType(Type));
	}
	if (Type.kind == CXType_Pointer || Type.kind == CXType_LValueReference)
	{
		const CXCursor Pointee = GetDeclaration(clang_getPointeeType(Type));
		return IsObjectOrInterface(Pointee) ? GetQualifiedName(Pointee) : "";
	}
	if (Type.kind != CXType_Record)
	{
		return {};
	}
	// The empty answer stands in while the real one is worked out, which ends the walk through a recursive type.
	const auto [Entry, bNew] = HeldObjects.try_emplace(Type.data[0]);
	std::string& Held = Entry->second;
	if (bNew)
	{
		Held = FindObjectInRecord(Type, clang_getTypeDeclaration(Type));
	}
	return Held;
}

std::string FClassInspector::FindObjectInRecord(CXType Type, CXCursor Record)
{
	const std::string Name = GetQualifiedName(Record);
	if ((IsSafeHolder(Name) && IsOwnedByRuntime(Record)) || Name == "std::function" || Name == "std::weak_ptr")
	{
		return {};
	}
	if (Name == "TObjectPtr" || Name == "TSubclassOf" || Name == "TScriptInterface")
	{
		return Name == "TSubclassOf" ? "UClass"
									 : GetQualifiedName(GetDeclaration(clang_Type_getTemplateArgumentAsType(Type, 0)));
	}
	std::vector<CXType> Parts;
	const int ArgumentCount = clang_Type_getNumTemplateArguments(Type);
	for (int Index = 0; Index < ArgumentCount; ++Index)
	{
		const CXType Argument = clang_Type_getTemplateArgumentAsType(Type, Index);
		if (!IsObjectOrInterface(GetDeclaration(Argument)))
		{
			Parts.push_back(Argument);
		}
	}
	if (ArgumentCount < 0)
	{
		const FClassFacts& Class = Inspect(Record);
		if (Class.bReportsReferences && Class.bPolymorphic)
		{
			return {};
		}
		for (const CXCursor Base : Class.Bases)
		{
			Parts.push_back(clang_getCursorType(Base));
		}
		for (const CXCursor Variable : Class.Variables)
		{
			if (IsField(Variable))
			{
				Parts.push_back(clang_getCursorType(Variable));
			}
		}
	}
	const auto CollectField = [](CXCursor Field, CXClientData List)
	{
		static_cast<std::vector<CXType>*>(List)->push_back(clang_getCursorType(Field));
		return CXVisit_Continue;
	};
	clang_Type_visitFields(Type, CollectField, &Parts);
	for (const CXType Part : Parts)
	{
		if (std::string Held = FindHeldObject(Part); !Held.empty())
		{
			return Held;
		}
	}
	return {};
}
}
