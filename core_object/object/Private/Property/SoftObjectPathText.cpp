#include "Property/TextReader.h"

// A path has the text form of a soft pointer to any object.

namespace
{
struct FAnySoftObjectProperty : FSoftObjectProperty
{
	FAnySoftObjectProperty()
		: FSoftObjectProperty(nullptr, NAME_None)
	{
		PropertyClass = UObject::StaticClass();
		Link();
	}
};
}

bool FSoftObjectPath::ExportTextItem(
	FString& Out, const FSoftObjectPath&, UObject* Parent, int32 Flags, UObject* Root) const
{
	const FSoftObjectPtr Pointer(*this);
	FAnySoftObjectProperty().ExportTextItem_Direct(Out, &Pointer, nullptr, Parent, Flags, Root);
	return true;
}

bool FSoftObjectPath::ImportTextItem(const TCHAR*& Buffer, int32 PortFlags, UObject* Parent, FOutputDevice* Errors)
{
	FSoftObjectPtr Pointer;
	ZConstruct::Detail::FTextReader Reader(Buffer, Parent, PortFlags);
	if (!Reader.ReadWhole(FAnySoftObjectProperty(), &Pointer, true))
	{
		if (Errors)
		{
			Errors->Log(ELogVerbosity::Warning, Reader.GetCause());
		}
		return false;
	}
	*this = Pointer.ToSoftObjectPath();
	Buffer = Reader.GetPosition();
	return true;
}
