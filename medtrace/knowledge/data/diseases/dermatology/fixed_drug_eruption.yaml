# Model-written; not reviewed by a clinician.
name: Fixed drug eruption
synonyms: [Fixed drug reaction, Bullous fixed drug eruption]
icd10cm: L27.1
urgency: routine
department: dermatology
summary: >-
  Hours after taking a sulfonamide, an NSAID or a tetracycline, the patient has one or a few round, sharply demarcated,
  dusky red or violet patches on the lips, genitals or hands that burn and may blister. The lesion recurs at exactly the
  same site with each exposure and leaves a brown mark. The patient is otherwise well.
per_100k: 10
age: {newborn: 0, infant: 0.05, child: 0.3, teen: 0.6, young: 1, middle: 1, old: 0.7}
female_share: 0.5
course: [hours, days]
findings:
  same_site_recurrence: 0.7
  skin_lesion: 0.97
  well_demarcated_lesion: 0.75
  violaceous_lesions: 0.55
  skin_plaques: 0.5
  macules: 0.4
  skin_erythema: 0.7
  hyperpigmentation: 0.55
  new_medication: 0.7
  nsaid: 0.35
  sulfonamide: 0.25
  tetracycline: 0.1
  itching: 0.45
  painful_skin_lesion: 0.35
  skin_bullae: 0.25
  mucosal_erosions: 0.2
  interface_dermatitis: 0.3
  fever: 0.03
  generalised_rash: 0.04
settled_by: [Clinical diagnosis, Skin biopsy]
treatments: [medication, supportive]
