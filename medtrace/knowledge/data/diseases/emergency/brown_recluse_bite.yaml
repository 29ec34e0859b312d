# Model-written; not reviewed by a clinician.
name: Brown recluse spider bite
synonyms: [Loxoscelism, Brown recluse envenomation, Loxosceles envenomation, Necrotic arachnidism]
icd10cm: T63.331A
urgency: urgent
department: emergency
summary: >-
  After putting on stored clothes or cleaning an attic in the south-central United States, a patient has a barely
  noticed bite that becomes painful over hours. A red plaque develops a blister and a sinking blue-purple center with a
  pale ring, then over days turns into a black eschar and a slow-healing ulcer. Fever, malaise and hemolysis occur
  occasionally, mainly in children.
per_100k: 0.8
age: {newborn: 0, infant: 0.03, child: 0.4, teen: 0.6, young: 1, middle: 0.8, old: 0.4}
female_share: 0.5
course: [days]
findings:
  spider_bite: 0.6
  woodpile_exposure: 0.35
  insect_bite: 0.3
  painful_skin_lesion: 0.75
  skin_erythema: 0.75
  skin_necrosis: 0.6
  eschar: 0.4
  skin_ulcer: 0.45
  skin_bullae: 0.3
  violaceous_lesions: 0.3
  localised_swelling: 0.35
  fever: 0.18
  malaise: 0.2
  haemolysis: 0.05
  purulent_skin_drainage: 0.04
  muscle_cramps: 0.02
settled_by: [Clinical diagnosis, Blood count and urinalysis]
treatments: [supportive]
