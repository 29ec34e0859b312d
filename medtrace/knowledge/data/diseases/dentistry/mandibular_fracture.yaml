# Model-written; not reviewed by a clinician.
name: Mandibular fracture
synonyms: [Mandible fracture, Broken jaw, Jaw fracture]
icd10cm: S02.609A
urgency: urgent
department: dentistry
summary: >-
  A young man punched in the jaw or thrown onto his chin has jaw pain and swelling and says that his teeth no longer
  meet properly. He cannot open the mouth fully or bite down. There is a step in the dental arch, gum bleeding, bruising
  under the tongue and a numb lower lip. CT shows one or two fractures of the mandible.
per_100k: 12
age: {newborn: 0, infant: 0.02, child: 0.12, teen: 0.6, young: 1, middle: 0.35, old: 0.15}
female_share: 0.2
course: [hours, days]
findings:
  jaw_pain: 0.95
  trauma: 0.98
  direct_blow: 0.6
  fall: 0.22
  malocclusion: 0.75
  trismus: 0.6
  facial_swelling: 0.7
  gum_bleeding: 0.35
  facial_numbness: 0.35
  bruising: 0.4
  point_tenderness: 0.6
  drooling: 0.18
  toothache: 0.25
  fracture_seen: 0.96
  recent_alcohol_intake: 0.3
  fever: 0.02
settled_by: [CT of the face, Panoramic radiograph]
treatments: [surgery, antibiotics]
