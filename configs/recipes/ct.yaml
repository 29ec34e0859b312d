# For CT volumes, in Hounsfield units from lung to bone. For MR, the finetune recipe stretches each volume by itself.
volume: {window: [-1000, 1000]}
